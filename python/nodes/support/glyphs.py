"""Shows a glyph in a TextureRect."""

from py4godot.classes.TextureRect import TextureRect

from nodes.support.engine import colour, icon
from nodes.support.faces import Glyph


def paint_glyph(picture: TextureRect, glyph: Glyph, tint: str | None = None, alpha: float = 1.0) -> None:
    picture.set_texture(icon(glyph.icon))
    picture.set_self_modulate(colour(tint or glyph.colour, alpha))
