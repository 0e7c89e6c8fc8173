"""What a player can tell the defence. `str(order)` is one line that `parse_order` reads back."""

from dataclasses import dataclass
from typing import cast, get_args

from pour_decisions.core.action_text import Worded, by_word, read_action


@dataclass(frozen=True)
class Steer(Worded):
    """The maiden keeps walking this way. Each part is -100 to 100; 0, 0 stops her."""

    word = "steer"
    dx: int
    dy: int


@dataclass(frozen=True)
class GoTo(Worded):
    """The maiden finds her own way to a tile, through gates, or as near to it as she can get."""

    word = "goto"
    x: int
    y: int


@dataclass(frozen=True)
class Throw(Worded):
    """A vial at a tile. One aimed beyond her range falls short, on the same line."""

    word = "throw"
    vial: str
    x: int
    y: int


@dataclass(frozen=True)
class MoveSquad(Worded):
    word = "move"
    squad: int  # its index in the plan
    x: int
    y: int


@dataclass(frozen=True)
class SetAuto(Worded):
    word = "auto"
    squad: int
    auto: bool
    fall_back_percent: int


@dataclass(frozen=True)
class Learn(Worded):
    """The run decides what is on offer; the defence refuses only a skill that is unknown or already hers."""

    word = "learn"
    skill: str


Order = Steer | GoTo | Throw | MoveSquad | SetAuto | Learn
_KINDS = by_word(Worded, get_args(Order))


def parse_order(line: str) -> Order:
    return cast(Order, read_action(line, _KINDS))
