"""How often one family has reacted tonight."""

from py4godot.classes import gdclass
from py4godot.classes.HBoxContainer import HBoxContainer
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.support.engine import child, colour, icon
from nodes.support.faces import Glyph


@gdclass
class TallyRow(HBoxContainer):
    def _ready(self) -> None:
        self._icon = child(self, "Icon", TextureRect)
        self._words, self._count = child(self, "Words", Label), child(self, "Count", Label)

    def present(self, glyph: Glyph, words: str, count: int) -> None:
        self._icon.set_texture(icon(glyph.icon))
        self._words.set_text(words)
        self._count.set_text(f"×{count}")
        for part in (self._icon, self._count):
            part.set_self_modulate(colour(glyph.colour))
