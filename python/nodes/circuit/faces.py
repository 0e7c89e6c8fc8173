"""What a tile or a player's panel shows, as plain values. `describe.py` makes these from the game."""

from dataclasses import dataclass

from nodes.support.faces import Glyph, Tip


@dataclass(frozen=True)
class TileFace:
    glyph: Glyph
    """A land's element, or a special tile's sign."""
    land: bool
    tip: Tip
    level: int = 1
    owner: Glyph | None = None
    creature: Glyph | None = None
    toll: int = 0
    wounded: bool = False


@dataclass(frozen=True)
class SeatFace:
    name: str
    emblem: Glyph
    bot: bool
    magic: int
    total: int
    goal: int
    cards: int
    leading: bool
    lands: tuple[tuple[Glyph, int], ...]
    stones: tuple[tuple[Glyph, int], ...]
    tip: Tip
