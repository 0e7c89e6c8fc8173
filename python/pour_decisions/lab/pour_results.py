"""Runs a pour to rest, remembering recent results.

A bot tries a pour and then makes it, and repeats old pours with each catalyst on sale. Most catalysts change only the
sum, so the beaker need not be simulated again.
"""

import threading
from collections.abc import Hashable
from functools import lru_cache

from pour_decisions.content.effects import Conditional, ExtraStream
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.content.measures import Scope
from pour_decisions.lab.measures import read
from pour_decisions.lab.moment import Ledger, Moment
from pour_decisions.lab.pour_run import PourPlan, PourRun
from pour_decisions.lab.rulebook import Rule
from pour_decisions.sand.memory import Memory
from pour_decisions.sand.record import Record


class _Request:
    """Equal when the simulations would be."""

    __slots__ = ("inputs", "plan")

    def __init__(self, plan: PourPlan) -> None:
        self.inputs, self.plan = _inputs(plan), plan

    def __hash__(self) -> int:
        return hash(self.inputs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Request) and self.inputs == other.inputs


class _ThreadMemory(threading.local):
    def __init__(self) -> None:
        self.memory = Memory(HEIGHT, WIDTH)


_THREAD = _ThreadMemory()


def run_to_rest(plan: PourPlan) -> tuple[Moment, list[Rule]]:
    """The finished pour as effects see it, and the rules that acted on its beaker."""
    record, ledger, stages = _simulate(_Request(plan))
    waiting = plan.moment.rules.at("settle")
    return plan.moment.finished(record, ledger), [*plan.fired, *(waiting[index] for index in stages)]


@lru_cache(maxsize=2048)
def _simulate(request: _Request) -> tuple[Record, Ledger, tuple[int, ...]]:
    plan = request.plan
    run = PourRun(plan, _THREAD.memory)
    run.run()
    waiting = plan.moment.rules.at("settle")
    stages = tuple(waiting.index(firing.rule) for firing in run.firings[len(plan.fired) :])
    return *run.outcome(), stages


def _inputs(plan: PourPlan) -> Hashable:
    """Everything that the simulation can depend on. A grid stands for its cells, which never change."""
    moment = plan.moment
    first_stage = (moment.rules.bench, plan.beaker, plan.stream, *plan.extra_streams)
    if not (waiting := moment.rules.at("settle")):
        return first_stage
    played = moment.state.current_round
    known = (played.layout, moment.rules.aliases)
    earlier = frozenset(family for log in played.history for family in log.families)
    return first_stage, known, earlier, tuple(_stage_inputs(plan, rule) for rule in waiting)


def _stage_inputs(plan: PourPlan, rule: Rule) -> Hashable:
    effect, moment = rule.effect, plan.moment
    tests = effect.when if isinstance(effect, Conditional) else ()
    facts = tuple(read(t.measure, moment, rule.counter_slot) for t in tests if t.measure.spec.scope < Scope.RESULT)
    stream = plan.extra_stream(effect) if isinstance(effect, ExtraStream) else None
    return effect, rule.key in moment.state.current_round.spent, facts, stream
