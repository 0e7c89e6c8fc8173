"""One deck in the list of decks."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.support import palette
from nodes.support.cards import Lift
from nodes.support.engine import child, colour
from nodes.support.faces import Glyph
from nodes.support.glyphs import paint_glyph


@gdclass
class ShelfRow(Button):
    def _ready(self) -> None:
        self._icon, self._edge = child(self, "Icon", TextureRect), child(self, "Edge", Control)
        self._name, self._state = child(self, "DeckName", Label), child(self, "State", Label)
        self._lift = Lift(self, 2)

    def present(self, glyph: Glyph, name: str, state: str, troubled: bool) -> None:
        paint_glyph(self._icon, glyph)
        self._name.set_text(name)
        self._state.set_text(state)
        self._state.add_theme_color_override("font_color", colour(palette.MULT if troubled else palette.DIM))

    def mark(self, chosen: bool) -> None:
        self._edge.set_self_modulate(colour(palette.CHIPS, float(chosen)))
