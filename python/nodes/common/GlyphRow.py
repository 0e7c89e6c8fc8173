"""One line of a list: an icon, a text and a value."""

from py4godot.classes import gdclass
from py4godot.classes.HBoxContainer import HBoxContainer
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.support import palette
from nodes.support.engine import child, colour
from nodes.support.faces import Glyph
from nodes.support.glyphs import paint_glyph


@gdclass
class GlyphRow(HBoxContainer):
    def _ready(self) -> None:
        self._icon = child(self, "Icon", TextureRect)
        self._text = child(self, "Text", Label)
        self._value = child(self, "Value", Label)
        self._look: tuple[Glyph, str] | None = None

    def present(self, glyph: Glyph, words: str, value: str = "", value_colour: str = palette.TEXT) -> None:
        if (glyph, value_colour) != self._look:
            self._look = (glyph, value_colour)
            paint_glyph(self._icon, glyph)
            self._value.set_self_modulate(colour(value_colour))
        self._text.set_text(words)
        self._value.set_text(value)
