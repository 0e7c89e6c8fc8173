"""A decision as the screen puts it to a person: what can be pressed, and what each thing leads to."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from nodes.support.faces import Glyph
from pour_decisions.circuit.actions import Action, Pass


class Gesture(Enum):
    """An answer that is no action."""

    SHOW_HAND = auto()
    AUTO_POUR = auto()
    BACK = auto()


class Panel(Enum):
    """What lies over the board."""

    OFFERS = auto()
    KINDS = auto()
    MARKET = auto()
    PRICES = auto()


@dataclass(frozen=True)
class Option:
    answer: Action | Question | Gesture | None
    """None if it is refused."""
    words: str = ""
    refusal: str = ""
    beside_the_point: bool = False
    """For a card of a kind that is not asked for. It fades, and gives its reason only when pointed at."""
    wasteful: bool = False
    """For a card that pressing throws away. It must not look like one that pressing plays."""
    preview: str = ""
    """What would come of it. Shown while it is pointed at."""
    glyph: Glyph | None = None
    lines: tuple[tuple[Glyph, str], ...] = ()
    leads_to: tuple[int, ...] = ()
    """Tiles to point out while it is pointed at."""


@dataclass(frozen=True)
class Question:
    topic: str
    """Names its hint."""
    prompt: str
    detail: str = ""
    cards: tuple[Option, ...] = ()
    """One for each card of the hand, or none."""
    offers: tuple[Option, ...] = ()
    choices: tuple[Option, ...] = ()
    """Large buttons. Without a panel, they take the hand's place."""
    tiles: Mapping[int, Option] = field(default_factory=dict)
    seats: Mapping[int, Option] = field(default_factory=dict)
    marks: Mapping[int, str] = field(default_factory=dict)
    """A few characters on each of these tiles."""
    go_on: Option | None = None
    """Rolls, declines or ends: the main button."""
    other: Option | None = None
    panel: Panel | None = None
    chosen: int | None = None
    """The card of the hand that it is about."""
    eager: bool = False
    """Whether the focus starts on a card rather than on the main button."""

    @property
    def urges_going_on(self) -> bool:
        """Declining is not made to look like the thing to do while there is anything else."""
        if self.go_on is None or self.go_on.answer != Pass():
            return True
        others = (*self.cards, *self.offers, *self.choices, *self.tiles.values())
        return self.panel is not Panel.MARKET and not any(option.answer for option in others)

    @property
    def picks_tile(self) -> bool:
        return bool(self.tiles) and self.go_on is None
