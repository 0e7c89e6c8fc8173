"""score = (reaction chips + added chips) x (base mult + added mult) x each xmult, as the steps that the tally shows."""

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


def family_chips(content: LabContent, family: str, cells: int) -> int:
    """One step for each doubling, so that more is not simply better."""
    return content.chemistry.family(family).chips * cells.bit_length()


def plain_tally(record: Record, content: LabContent) -> Tally:
    """The score with no objects in play."""
    sheet = _Sheet(content, content.rules.stats, record)
    sheet.add_variety_and_depth()
    return sheet.total()


def tally(moment: Moment) -> tuple[Tally, list[Rule]]:
    """The score under the rules in force, and the rules that changed it."""
    sheet = _Sheet(moment.content, moment.rules.stats, moment.result)
    fired: list[Rule] = []
    kinds: tuple[StepKind, ...] = ("chips", "mult", "xmult")
    for kind in kinds:
        if kind == "mult":
            sheet.add_variety_and_depth()
        for rule in moment.rules.at("score"):
            amount = _contribution(rule, kind, moment)
            if amount is not None and sheet.add(kind, rule.source, amount):
                fired.append(rule)
                moment.catalysts_fired = len({rule.source.slot for rule in fired} - {None})
    return sheet.total(), fired


def _contribution(rule: Rule, kind: StepKind, moment: Moment) -> float | None:
    match effect := rule.effect:
        case Bonus() if effect.do == kind and holds(rule, moment):
            return amount_of(effect, moment, rule.counter_slot)
        case Weigh() if kind == "chips" and holds(rule, moment):
            chips = sum(
                family_chips(moment.content, entry.family, entry.count)
                for entry in moment.result.families
                if effect.family is None or entry.family in moment.meaning(effect.family)
                if not effect.repeats_only or READERS["earlier"](moment, entry.family)
            )
            return chips * effect.percent // 100 - chips
    return None


class _Sheet:
    def __init__(self, content: LabContent, stats: Stats, record: Record) -> None:
        self._stats = stats
        self._record = record
        self._steps: list[TallyStep] = []
        self._chips = 0
        self._mult = Score.of(stats.base_mult)
        for entry in record.families:
            chips = family_chips(content, entry.family, entry.count)
            self.add("chips", Source("family", entry.family), chips, entry.count)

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
        elif kind == "xmult":
            self._mult *= max(amount, 0)
        else:
            self._mult = self._mult + Score.of(amount) if amount > 0 else self._mult - Score.of(-amount)
        self._steps.append(TallyStep(kind, source, float(amount), count, self._chips, self._mult))
        return True

    def total(self) -> Tally:
        return Tally(tuple(self._steps), self._chips, self._mult, (self._mult * self._chips).rounded())
