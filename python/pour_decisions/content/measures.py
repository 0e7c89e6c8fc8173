"""The numbers that an effect can ask about, as in `per: cells.burn` or `if: depth >= 3 and vial.fire`."""

import operator
import re
from collections.abc import Callable
from enum import IntEnum
from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer, PlainValidator

from pour_decisions.content.documents import unknown
from pour_decisions.content.schema import fold


class Scope(IntEnum):
    """When a measure becomes known. Each scope includes those before it."""

    RUN = 0
    ROUND = 1
    AIM = 2
    RESULT = 3


class MeasureSpec(NamedTuple):
    scope: Scope
    arguments: tuple[str, ...] = ()


_RUN, _ROUND, _AIM, _RESULT = (MeasureSpec(scope) for scope in Scope)

# lab/measures.py says what each one counts. A `stuff` argument is a material, a phase, `loose`, `element` or `any`.
MEASURES: dict[str, MeasureSpec] = {
    **dict.fromkeys(("money", "boss", "counter", "kin", "deck_modified", "deck_kinds"), _RUN),
    "deck": MeasureSpec(Scope.RUN, ("stuff",)),
    **dict.fromkeys(("pours_left", "pour_number", "swaps_left", "swapped", "round_kinds"), _ROUND),
    **dict.fromkeys(("progress", "fill", "beaker_kinds"), _ROUND),
    "left": MeasureSpec(Scope.ROUND, ("stuff",)),
    "earlier": MeasureSpec(Scope.ROUND, ("family",)),
    **dict.fromkeys(("amount", "angle", "moved", "same_vial", "twins"), _AIM),
    **{name: MeasureSpec(Scope.AIM, ("stuff",)) for name in ("vial", "hit", "hand")},
    **dict.fromkeys(("kinds", "depth", "links", "reactions", "ticks", "new_kinds", "repeated_kinds"), _RESULT),
    **dict.fromkeys(("lowest", "spread", "wiped_out", "eaten_kinds", "fired"), _RESULT),
    **{name: MeasureSpec(Scope.RESULT, ("family",)) for name in ("cells", "first", "chain", "causes")},
    **{name: MeasureSpec(Scope.RESULT, ("stuff",)) for name in ("made", "used")},
    "link": MeasureSpec(Scope.RESULT, ("family", "family")),
}

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}
_TEST = re.compile(r"(not )?([a-z0-9_.]+)(?:\s*(>=|<=|==|>|<)\s*(\d{1,9}))?")


class Measure(NamedTuple):
    name: str
    arguments: tuple[str, ...] = ()

    @property
    def spec(self) -> MeasureSpec:
        return MEASURES[self.name]

    def __str__(self) -> str:
        return ".".join((self.name, *self.arguments))


class Comparison(NamedTuple):
    measure: Measure
    sign: str
    threshold: int

    def __str__(self) -> str:
        return f"{self.measure} {self.sign} {self.threshold}"


def parse_measure(text: Any) -> Measure:
    if not isinstance(text, str):
        raise ValueError("a measure is text, such as cells.burn")
    name, *arguments = fold(text).split(".")
    if name not in MEASURES:
        raise ValueError(unknown("measure", name, MEASURES))
    if len(arguments) != len(MEASURES[name].arguments):
        raise ValueError(f"write '{text}' as {'.'.join((name, *map(str.upper, MEASURES[name].arguments)))}")
    return Measure(name, tuple(arguments))


def parse_condition(text: Any) -> tuple[Comparison, ...]:
    if not isinstance(text, str):
        raise ValueError("a condition is text, such as: depth >= 3 and cells.burn")
    return tuple(_parse_comparison(part) for part in " ".join(fold(text).split()).split(" and "))


def _parse_comparison(text: str) -> Comparison:
    match = _TEST.fullmatch(text)
    if not match or (match[1] and match[3]):
        raise ValueError(f"cannot read the condition '{text}'; write MEASURE, not MEASURE, or MEASURE >= NUMBER")
    return Comparison(parse_measure(match[2]), match[3] or ("==" if match[1] else ">"), int(match[4] or 0))


MeasureField = Annotated[Measure, PlainValidator(parse_measure), PlainSerializer(str)]
Condition = Annotated[
    tuple[Comparison, ...],
    PlainValidator(parse_condition),
    PlainSerializer(lambda parts: " and ".join(map(str, parts))),
]
