"""Why a round was lost."""

from dataclasses import dataclass, replace

from pour_decisions.content.effects import Alter, Change
from pour_decisions.content.lab_content import LabContent
from pour_decisions.core.score import Score
from pour_decisions.lab.live_values import can_fire
from pour_decisions.lab.rehearsal import reopen, repeat_pours
from pour_decisions.lab.schedule import kind_of
from pour_decisions.lab.state import PourLog, RunState
from pour_decisions.sand.pour import MAX_ANGLE


@dataclass(frozen=True)
class BossCost:
    """The same pours into the same furnished beaker, with no boss."""

    bosses: tuple[str, ...]
    score_without: Score
    target_without: Score
    pours_taken: int
    swaps_taken: int
    vials_taken: int
    """Fewer held, or discarded."""
    money_taken: int

    @property
    def decisive(self) -> bool:
        return self.score_without >= self.target_without


@dataclass(frozen=True)
class PostMortem:
    score: Score
    target: Score
    pours: tuple[PourLog, ...]
    boss_cost: BossCost | None
    idle_catalysts: tuple[str, ...]
    """Held, and never fired in this round."""
    never_fired: tuple[str, ...]
    """Those of them that never fired in the whole run."""
    unused_swaps: int

    @property
    def short_by(self) -> Score:
        return self.target - self.score


def post_mortem(content: LabContent, state: RunState) -> PostMortem:
    played = state.current_round
    fired_before = {catalyst.id: catalyst.fired for catalyst in played.opening_catalysts}
    idle = [c for c in state.catalysts if c.fired == fired_before.get(c.id, 0) and can_fire(content, c.id)]
    return PostMortem(
        played.score,
        played.target,
        played.history,
        _boss_cost(content, state) if kind_of(content, state.round_index).boss else None,
        tuple(catalyst.id for catalyst in idle),
        tuple(catalyst.id for catalyst in idle if not catalyst.fired),
        played.swaps_left,
    )


def _boss_cost(content: LabContent, state: RunState) -> BossCost:
    played = state.current_round
    opening = replace(state.copy(), catalysts=played.opening_catalysts, money=played.opening_money)
    with_boss = reopen(content, opening, played.layout).current_round
    without = reopen(content, replace(opening, bosses=()), played.layout)
    shadow = without.current_round
    pours_taken, swaps_taken = shadow.pours_left - with_boss.pours_left, shadow.swaps_left - with_boss.swaps_left
    vials_taken = len(shadow.hand) - len(with_boss.hand)

    effects = [effect for boss in state.bosses for effect in content.bosses[boss].effects]
    # The player aimed off for the wind, so in still air the same stream takes the angle that it really had.
    drift = sum(effect.drift for effect in effects if isinstance(effect, Alter))
    history = [replace(log, angle=min(max(log.angle + drift, -MAX_ANGLE), MAX_ANGLE)) for log in played.history]
    repeat_pours(content, without, history)
    changes = [effect for effect in effects if isinstance(effect, Change)]
    vials_taken += sum(int(change.value) * (len(history) - 1) for change in changes if change.do == "discard")
    money_taken = without.money - state.money if any(change.do == "money" for change in changes) else 0
    return BossCost(state.bosses, shadow.score, shadow.target, pours_taken, swaps_taken, vials_taken, money_taken)
