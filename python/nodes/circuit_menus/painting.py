from py4godot.classes.TextureRect import TextureRect

from nodes.support.engine import colour, icon
from nodes.support.faces import Glyph


def paint_glyph(picture: TextureRect, glyph: Glyph) -> None:
    picture.set_texture(icon(glyph.icon))
    picture.set_self_modulate(colour(glyph.colour))
