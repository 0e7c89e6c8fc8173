"""One large figure under its caption."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine_menus.parts import paint
from nodes.support.engine import child, colour
from nodes.support.faces import Glyph


@gdclass
class Stat(PanelContainer):
    def _ready(self) -> None:
        self._icon = child(self, "Icon", TextureRect)
        self._caption, self._value = child(self, "Caption", Label), child(self, "Value", Label)

    def present(self, glyph: Glyph, caption: str, value: str) -> None:
        paint(self._icon, glyph)
        self._caption.set_text(caption)
        self._value.set_self_modulate(colour(glyph.colour))
        self.count(value)

    def count(self, value: str) -> None:
        self._value.set_text(value)
