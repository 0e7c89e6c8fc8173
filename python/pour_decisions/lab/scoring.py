"""score = (reaction chips + added chips) x (base mult + added mult) x each xmult, as the steps that the tally shows."""

import sys
from functools import cache
from typing import Literal

from pour_decisions.content.effects import Bonus, Weigh
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.stats import Stats
from pour_decisions.core.score import Score
from pour_decisions.lab.measures import READERS, amount_of, holds
from pour_decisions.lab.moment import Moment
from pour_decisions.lab.rulebook import Rule
from pour_decisions.lab.state import Source, Tally, TallyStep
from pour_decisions.sand.record import Record

VARIETY = Source("rule", "variety")
DEPTH = Source("rule", "depth")

StepKind = Literal["chips", "mult", "xmult"]
_KINDS: tuple[StepKind, ...] = ("chips", "mult", "xmult")
_LARGEST = sys.float_info.max


def family_chips(content: LabContent, family: str, cells: int) -> int:
    """One step for each doubling, so that more is not simply better."""
    return content.chemistry.family(family).chips * cells.bit_length()


def plain_tally(record: Record, content: LabContent) -> Tally:
    """The score with no objects in play."""
    sheet = _Sheet(content, content.rules.stats, record)
    sheet.add_variety_and_depth()
    return sheet.total()


def tally(moment: Moment, *, itemised: bool = True) -> tuple[Tally, list[Rule]]:
    """The score under the rules in force, and the rules that changed it. Without its steps it is much quicker."""
    sheet = (_Sheet if itemised else _Sum)(moment.content, moment.rules.stats, moment.result)
    fired = _add_rules(sheet, moment)
    return sheet.total(), fired


def bare_score(moment: Moment) -> float:
    """The tally's score, for a bot to compare pours by."""
    sheet = _Sum(moment.content, moment.rules.stats, moment.result)
    _add_rules(sheet, moment)
    return sheet.score


def _add_rules(sheet: "_Sum", moment: Moment) -> list[Rule]:
    fired: list[Rule] = []
    slots: set[int] = set()
    for kind in _KINDS:
        if kind == "mult":
            sheet.add_variety_and_depth()
        for rule in moment.rules.scorers[kind]:
            if holds(rule, moment) and sheet.add(kind, rule.source, _contribution(rule, moment)):
                fired.append(rule)
                if rule.source.slot is not None:
                    slots.add(rule.source.slot)
                    moment.catalysts_fired = len(slots)
    return fired


def _contribution(rule: Rule, moment: Moment) -> float:
    effect = rule.effect
    if isinstance(effect, Bonus):
        return amount_of(effect, moment, rule.counter_slot)
    assert isinstance(effect, Weigh)
    chips = sum(
        family_chips(moment.content, entry.family, entry.count)
        for entry in moment.result.families
        if effect.family is None or entry.family in moment.meaning(effect.family)
        if not effect.repeats_only or READERS["earlier"](moment, entry.family)
    )
    return chips * effect.percent // 100 - chips


class _Sum:
    """The running totals alone, in doubles. They agree with the sheet's up to 1e308, and stop there."""

    def __init__(self, content: LabContent, stats: Stats, record: Record) -> None:
        self._stats = stats
        self._record = record
        self._chips = 0
        self._mult = float(stats.base_mult)
        for entry in record.families:
            chips = family_chips(content, entry.family, entry.count)
            self.add("chips", _family_source(entry.family), chips, entry.count)

    def add_variety_and_depth(self) -> None:
        kinds, depth = len(self._record.families), self._record.depth
        self.add("mult", VARIETY, max(kinds - 1, 0) * self._stats.variety_mult, kinds)
        self.add("mult", DEPTH, max(depth - 1, 0) * self._stats.depth_mult, depth)

    def add(self, kind: StepKind, source: Source, amount: float, count: int = 0) -> bool:
        """Whether it made a step. What changes nothing makes none, but every family is shown."""
        if kind == "chips":
            amount = max(int(amount), -self._chips)
        if amount == (1 if kind == "xmult" else 0) and source.kind != "family":
            return False
        if kind == "chips":
            self._chips += int(amount)
        else:
            self._mult = min(max(self._mult * amount if kind == "xmult" else self._mult + amount, 0), _LARGEST)
        self._note(kind, source, amount, count)
        return True

    @property
    def score(self) -> float:
        return (min(self._mult * self._chips, _LARGEST) + 0.5) // 1

    def total(self) -> Tally:
        return Tally((), self._chips, Score.of(self._mult), Score.of(self.score))

    def _note(self, kind: StepKind, source: Source, amount: float, count: int) -> None:
        """Called for each step."""


class _Sheet(_Sum):
    """Every step, with a mult of any size."""

    def __init__(self, content: LabContent, stats: Stats, record: Record) -> None:
        self._steps: list[TallyStep] = []
        self._full_mult = Score.of(stats.base_mult)
        super().__init__(content, stats, record)

    def total(self) -> Tally:
        return Tally(tuple(self._steps), self._chips, self._full_mult, (self._full_mult * self._chips).rounded())

    def _note(self, kind: StepKind, source: Source, amount: float, count: int) -> None:
        if kind == "xmult":
            self._full_mult *= max(amount, 0)
        elif kind == "mult" and amount > 0:
            self._full_mult += Score.of(amount)
        elif kind == "mult":
            self._full_mult -= Score.of(-amount)
        self._steps.append(TallyStep(kind, source, float(amount), count, self._chips, self._full_mult))


@cache
def _family_source(family: str) -> Source:
    return Source("family", family)
