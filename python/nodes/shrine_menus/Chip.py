"""An icon and a count, with a tip."""

from py4godot.classes import gdclass
from py4godot.classes.Control import FocusMode
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine_menus.faces import Token
from nodes.shrine_menus.parts import paint, show_focus
from nodes.support.cards import Explained
from nodes.support.engine import child, vec


@gdclass
class Chip(PanelContainer):
    def _ready(self) -> None:
        self._icon, self._count = child(self, "Icon", TextureRect), child(self, "Count", Label)
        self._explained = Explained(self)
        show_focus(self)

    def fit(self, size: int, focusable: bool) -> None:
        self._icon.set_custom_minimum_size(vec(size, size))
        self.set_focus_mode(FocusMode.FOCUS_ALL if focusable else FocusMode.FOCUS_NONE)

    def present(self, token: Token) -> None:
        paint(self._icon, token.glyph)
        self._count.set_text(token.label)
        self._count.set_visible(bool(token.label))
        self._explained.tip = token.tip
