"""The bar under the board: what is asked or what is happening, and a second line for a detail or a hint."""

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.painting import show_glyph
from nodes.support import palette
from nodes.support.engine import child, colour
from nodes.support.faces import Glyph


@gdclass
class Prompt(Control):
    def _ready(self) -> None:
        self._icon, self._lesson = child(self, "Icon", TextureRect), child(self, "Lesson", Control)
        self._words, self._detail = child(self, "Words", Label), child(self, "Detail", Label)
        self._second_line, self._edge = child(self, "SecondLine", Control), child(self, "Edge", Control)

    def say(self, glyph: Glyph, words: str, asking: bool = False) -> None:
        show_glyph(self._icon, glyph)
        self._words.set_text(words)
        self._edge.set_self_modulate(colour(glyph.colour if asking else palette.EDGE, 0.85))

    def add(self, words: str, tint: str = palette.DIM, hint: bool = False) -> None:
        self._second_line.set_visible(bool(words))
        self._lesson.set_visible(hint)
        self._detail.set_text(words)
        self._detail.set_self_modulate(colour(palette.MONEY if hint else tint))
