"""What a card shows, as plain values. `describe.py` makes these from the rules' cards."""

from dataclasses import dataclass

from nodes.support.faces import Glyph, MaterialFace, Tip

HAND, LARGE = (124, 168), (200, 290)
"""The sizes of a card. A small one may cut its effect short, since its tooltip has the whole."""


@dataclass(frozen=True)
class CardFace:
    name: str
    glyph: Glyph
    kind: Glyph
    """A creature's element, or the sign of items or of spells. It also colours the card."""
    kind_name: str
    cost: int
    effect: str
    tip: Tip
    stats: tuple[int, int] | None = None
    """A creature's strength and health."""
    needs: tuple[Glyph, ...] = ()
    """One for each land that its player must hold."""
    material: MaterialFace | None = None
