"""A Lab run: the Game protocol, and the questions that a screen or a bot asks of it."""

from dataclasses import dataclass

from pour_decisions.content.chemistry import Chemistry
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.lab_rules import RoundKind
from pour_decisions.content.stats import Stats
from pour_decisions.content.tutorial import Lesson
from pour_decisions.core.errors import IllegalActionError
from pour_decisions.core.game import Snapshot
from pour_decisions.core.hashing import stable_hash
from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Action, Pour, aim_angles, aim_columns
from pour_decisions.lab.events import Event
from pour_decisions.lab.legal_actions import legal_actions
from pour_decisions.lab.pour_results import run_to_rest
from pour_decisions.lab.pour_run import PourPlan, PourRun
from pour_decisions.lab.rulebook import rules_now, rules_with
from pour_decisions.lab.schedule import ante_of, kind_of, target_of
from pour_decisions.lab.scoring import bare_score, tally
from pour_decisions.lab.snapshots import to_snapshot
from pour_decisions.lab.state import Phase, RunState, Tally, Vial
from pour_decisions.lab.tutorial import current_lesson, is_teaching
from pour_decisions.sand.pour import Arc, trace_arc
from pour_decisions.sand.record import Record


@dataclass(frozen=True)
class RoundOutlook:
    index: int
    kind: RoundKind
    target: Score
    reward: int
    bosses: tuple[str, ...]


@dataclass
class LabGame:
    """Read `state` freely; change it only through `apply`."""

    content: LabContent
    state: RunState

    @property
    def over(self) -> bool:
        return self.state.phase in (Phase.RETIRED, Phase.DEFEAT)

    @property
    def won(self) -> bool:
        """A won run stays won, however Endless ends."""
        return self.state.won

    @property
    def rounds(self) -> int:
        return self.state.rounds_played

    def legal_actions(self) -> list[Action]:
        return legal_actions(self.content, self.state)

    def refusal(self, action: Action) -> str | None:
        return action.refusal(self.content, self.state)

    def apply(self, action: Action) -> list[Event]:
        self._check(action)
        # On a copy, so that a reader on another thread never sees half an action.
        state = self.state.copy()
        events = action.perform(self.content, state)
        self.state = state
        return events

    def copy(self) -> "LabGame":
        return LabGame(self.content, self.state.copy())

    def fork(self, seed: str) -> "LabGame":
        state = self.state.copy()
        state.seed = seed
        if state.round:
            state.round.draw_pile = tuple(state.stream("fork").shuffled(sorted(state.round.draw_pile)))
        return LabGame(self.content, state)

    def hash(self) -> str:
        return stable_hash(self.snapshot())

    def snapshot(self) -> Snapshot:
        return to_snapshot(self.state)

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def ante(self) -> int:
        return ante_of(self.content, self.state.round_index)

    @property
    def stats(self) -> Stats:
        return rules_now(self.content, self.state).stats

    @property
    def chemistry(self) -> Chemistry:
        """As the objects in play have rewritten it."""
        return rules_now(self.content, self.state).bench.tables.chemistry

    @property
    def hand(self) -> list[Vial]:
        return [self.state.deck[place] for place in self.state.current_round.hand]

    @property
    def lesson(self) -> Lesson | None:
        """What the next pour teaches, in a tutorial."""
        return current_lesson(self.content, self.state)

    @property
    def columns(self) -> range:
        return aim_columns(self.content)

    @property
    def angles(self) -> range:
        return aim_angles(self.content, self.state)

    def outlook(self, round_index: int | None = None) -> RoundOutlook:
        """A round of this ante; by default the current one."""
        index = self.state.round_index if round_index is None else round_index
        kind = kind_of(self.content, index)
        bosses = self.state.bosses if kind.boss else ()
        stats = rules_with(self.content, self.state, bosses).stats
        teaching = is_teaching(self.state, index)
        target = Score.of(self.content.tutorial.target) if teaching else target_of(self.content, index, stats)
        return RoundOutlook(index, kind, target, kind.reward + stats.extra_reward, bosses)

    def ante_outlook(self) -> list[RoundOutlook]:
        count = len(self.content.rules.rounds)
        return [self.outlook((self.ante - 1) * count + place) for place in range(count)]

    def arcs(self, pour: Pour) -> list[Arc]:
        """The free preview: the vial's own arc, then that of any stream beside it."""
        plan = self._plan(pour)
        return [trace_arc(plan.cells, stream, self.content.chemistry) for stream in (plan.stream, *plan.extra_streams)]

    def forecast(self, pour: Pour) -> tuple[str, ...]:
        """The rest of the free preview: the families that start in the pour's first ticks, in order."""
        return tuple(entry.family for entry in self.forecast_record(pour).families)

    def forecast_record(self, pour: Pour) -> Record:
        """The same ticks, with the place where each family starts."""
        run = PourRun(self._plan(pour))
        run.step(self.content.rules.forecast_ticks)
        return run.record()

    def score_preview(self, pour: Pour) -> Tally | None:
        """What a player may be shown: nothing, unless an object grants it."""
        return self.try_pour(pour) if self.stats.score_preview else None

    def try_pour(self, pour: Pour) -> Tally:
        """What the pour would score. It changes nothing."""
        return tally(run_to_rest(self._plan(pour))[0])[0]

    def would_score(self, pour: Pour) -> float:
        """The score of `try_pour` alone, which is quicker."""
        return bare_score(run_to_rest(self._plan(pour))[0])

    def _plan(self, pour: Pour) -> PourPlan:
        self._check(pour)
        return PourPlan(self.content, self.state, pour.slot, pour.x, pour.angle)

    def _check(self, action: Action) -> None:
        if not isinstance(action, Action):
            raise IllegalActionError(f"{action!r} is not a Lab action")
        if refusal := self.refusal(action):
            raise IllegalActionError(refusal)
