"""What a player can tell the defence. `str(order)` is one line that `parse_order` reads back."""

from dataclasses import astuple, dataclass, fields
from typing import ClassVar


@dataclass(frozen=True)
class _Line:
    word: ClassVar[str]

    def __str__(self) -> str:
        values = (int(value) if isinstance(value, bool) else value for value in astuple(self))
        return " ".join((self.word, *map(str, values)))


@dataclass(frozen=True)
class Steer(_Line):
    """The maiden keeps walking this way. Each part is -100 to 100; 0, 0 stops her."""

    word = "steer"
    dx: int
    dy: int


@dataclass(frozen=True)
class GoTo(_Line):
    """The maiden finds her own way to a tile, through gates, or as near to it as she can get."""

    word = "goto"
    x: int
    y: int


@dataclass(frozen=True)
class Throw(_Line):
    """A vial at a tile. One aimed beyond her range falls short, on the same line."""

    word = "throw"
    vial: str
    x: int
    y: int


@dataclass(frozen=True)
class MoveSquad(_Line):
    word = "move"
    squad: int  # its index in the plan
    x: int
    y: int


@dataclass(frozen=True)
class SetAuto(_Line):
    word = "auto"
    squad: int
    auto: bool
    fall_back_percent: int


@dataclass(frozen=True)
class Learn(_Line):
    """The run decides what is on offer; the defence refuses only a skill that is unknown or already hers."""

    word = "learn"
    skill: str


Order = Steer | GoTo | Throw | MoveSquad | SetAuto | Learn
ORDERS: dict[str, type[Order]] = {kind.word: kind for kind in (Steer, GoTo, Throw, MoveSquad, SetAuto, Learn)}


def parse_order(line: str) -> Order:
    """Raises ValueError for text that is no order."""
    word, *parts = line.lower().split() or [""]
    kind = ORDERS.get(word)
    if kind is None or len(parts) != len(fields(kind)):
        raise ValueError(f"'{line[:60]}' is not an order")
    values = [_value(part, field.type) for part, field in zip(parts, fields(kind), strict=True)]
    return kind(*values)  # type: ignore[arg-type]


def _value(part: str, kind: object) -> str | int:
    if kind is str:
        return part
    if kind is bool and part in ("0", "1"):
        return part == "1"
    if kind is int and part.isascii() and part.removeprefix("-").isdigit() and len(part) < 10:
        return int(part)
    raise ValueError(f"'{part[:20]}' is not {'0 or 1' if kind is bool else 'a whole number'}")
