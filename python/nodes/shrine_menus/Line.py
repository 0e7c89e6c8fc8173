"""An icon, a title and a sentence."""

from py4godot.classes import gdclass
from py4godot.classes.HBoxContainer import HBoxContainer
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine_menus.faces import Fact
from nodes.shrine_menus.parts import paint
from nodes.support.engine import child, vec


@gdclass
class Line(HBoxContainer):
    def _ready(self) -> None:
        self._icon = child(self, "Icon", TextureRect)
        self._title, self._body = child(self, "Title", Label), child(self, "Body", Label)

    def enlarge(self) -> None:
        self._icon.set_custom_minimum_size(vec(52, 52))
        self._title.add_theme_font_size_override("font_size", 18)
        self._body.add_theme_font_size_override("font_size", 15)

    def present(self, fact: Fact) -> None:
        paint(self._icon, fact.glyph)
        self._title.set_text(fact.title)
        self._body.set_text(fact.body)
        self._body.set_visible(bool(fact.body))
