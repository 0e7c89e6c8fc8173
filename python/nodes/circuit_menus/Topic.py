"""One paragraph of how to play."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.support.engine import child
from nodes.support.faces import Glyph
from nodes.support.glyphs import paint_glyph


@gdclass
class Topic(PanelContainer):
    def _ready(self) -> None:
        self._icon = child(self, "Icon", TextureRect)
        self._title, self._text = child(self, "Title", Label), child(self, "Text", Label)

    def present(self, glyph: Glyph, title: str, words: str) -> None:
        paint_glyph(self._icon, glyph)
        self._title.set_text(title)
        self._text.set_text(words)
