"""An icon by itself."""

from py4godot.classes import gdclass
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine_menus.parts import paint
from nodes.support.faces import Glyph


@gdclass
class Mark(TextureRect):
    def present(self, glyph: Glyph) -> None:
        paint(self, glyph)
