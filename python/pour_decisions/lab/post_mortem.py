"""Why a round was lost."""

from dataclasses import dataclass, replace

from pour_decisions.content.lab_content import LabContent
from pour_decisions.core.score import Score
from pour_decisions.lab.live_values import can_fire
from pour_decisions.lab.rehearsal import reopen, repeat_pours
from pour_decisions.lab.schedule import kind_of
from pour_decisions.lab.state import PourLog, RunState


@dataclass(frozen=True)
class BossCost:
    """The same pours into the same furnished beaker, with no boss."""

    bosses: tuple[str, ...]
    score_without: Score
    target_without: Score
    pours_taken: int
    swaps_taken: int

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
    repeat_pours(content, without, played.history)
    return BossCost(state.bosses, shadow.score, shadow.target, pours_taken, swaps_taken)
