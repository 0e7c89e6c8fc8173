"""Plays a remembered round again with another build."""

from collections import Counter
from dataclasses import dataclass, field

from pour_decisions.content.lab_content import LabContent
from pour_decisions.lab import progress, rounds
from pour_decisions.lab.bots.experience import PastPour, PastRound
from pour_decisions.lab.events import Triggered
from pour_decisions.lab.moment import Moment
from pour_decisions.lab.pour_results import run_to_rest
from pour_decisions.lab.pour_run import PourPlan
from pour_decisions.lab.rehearsal import deal_again, reopen
from pour_decisions.lab.rulebook import rules_now
from pour_decisions.lab.scoring import bare_score
from pour_decisions.lab.state import RunState
from pour_decisions.lab.triggers import fire


@dataclass
class Takings:
    """Totals over the rounds played again."""

    score: float = 0
    pours: int = 0
    income: int = 0
    growth: Counter[str] = field(default_factory=Counter)
    """Of each catalyst's counter."""
    deeds: Counter[str] = field(default_factory=Counter)
    """What objects did after pours, such as giving a swap."""


def rescore(content: LabContent, state: RunState, past: PastRound, takings: Takings, *, close: bool) -> None:
    """A `close` round is played as if its last pour were the last allowed, since those rounds decide a run."""
    trial = reopen(content, state, past.layout)
    played = trial.current_round
    withheld = max(played.pours_left - len(past.pours), 0) if close else 0
    played.pours_left -= withheld
    for pour in past.pours:
        _pour_again(content, trial, pour, takings)
    played.pours_left += withheld
    played.score = played.target
    progress.end_round(content, trial)
    takings.income += max(trial.money - state.money + sum(line.amount for line in trial.income), 0)
    counters = {catalyst.id: catalyst.counter for catalyst in trial.catalysts}
    for catalyst in state.catalysts:
        takings.growth[catalyst.id] += counters.get(catalyst.id, catalyst.counter) - catalyst.counter


def _pour_again(content: LabContent, trial: RunState, pour: PastPour, takings: Takings) -> None:
    """The best of the pours weighed is what counts, but the round goes on from the one that was made."""
    log, played, rules = pour.log, trial.current_round, rules_now(content, trial)
    # With something that pays for swapping, a bot spends every swap.
    for _ in range(played.swaps_left if rules.at("swap") else 0):
        played.swaps_left -= 1
        fire("swap", Moment(rules, trial, swapped=len(log.hand) - 1), trial)
    deal_again(trial, log)
    plans = (PourPlan(content, trial, other.slot, other.x, other.angle) for other in pour.runners_up)
    best_other = max((bare_score(run_to_rest(plan)[0]) for plan in plans), default=0)
    for event in rounds.score_pour(content, trial, log.slot, log.x, log.angle, itemised=False):
        if isinstance(event, Triggered):
            takings.deeds[event.deed] += event.amount
    takings.score += max(best_other, float(played.history[-1].tally.score))
    takings.pours += 1
