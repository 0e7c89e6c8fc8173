"""Small things that several parts of the board draw alike."""

from collections.abc import Sequence

from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.support import palette
from nodes.support.engine import colour
from nodes.support.faces import Glyph
from nodes.support.glyphs import paint_glyph
from pour_decisions.circuit.state import PricePoint

INK = "#0b1122"


def show_glyph(picture: TextureRect, glyph: Glyph | None, tint: str | None = None, alpha: float = 1.0) -> None:
    picture.set_visible(glyph is not None)
    if glyph is not None:
        paint_glyph(picture, glyph, tint, alpha)


def show_trend(label: Label, history: Sequence[PricePoint], index: int) -> None:
    """The last change in one stone's value."""
    now = history[-1].prices[index]
    change = next((now - point.prices[index] for point in reversed(history) if point.prices[index] != now), 0)
    label.set_text(f"{'▲' if change > 0 else '▼'}{abs(change)}" if change else "")
    label.set_self_modulate(colour(palette.GOOD if change > 0 else palette.MULT))
