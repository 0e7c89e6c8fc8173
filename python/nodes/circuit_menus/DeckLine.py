"""The copies of one card in a deck."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control, CursorShape, FocusMode, SizeFlags
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit_menus.faces import CardFace
from nodes.support.cards import Explained, Lift
from nodes.support.engine import child, vec
from nodes.support.glyphs import paint_glyph

READ_ONLY_HEIGHT = 42


@gdclass
class DeckLine(Button):
    def _ready(self) -> None:
        self._icon = child(self, "Icon", TextureRect)
        self._labels = [child(self, name, Label) for name in ("Cost", "Name", "Copies")]
        self._explained = Explained(self)
        self._lift = Lift(self, 1)

    def present(self, face: CardFace, copies: int) -> None:
        self._explained.tip = face.tip
        paint_glyph(self._icon, face.glyph)
        for label, words in zip(self._labels, (str(face.cost), face.name, f"×{copies}"), strict=True):
            label.set_text(words)

    def make_read_only(self) -> None:
        """It keeps its tooltip for the mouse."""
        child(self, "Minus", Control).set_visible(False)
        self.set_disabled(True)
        self.set_custom_minimum_size(vec(0, READ_ONLY_HEIGHT))
        self._icon.set_custom_minimum_size(vec(READ_ONLY_HEIGHT - 10, READ_ONLY_HEIGHT - 10))
        self.set_focus_mode(FocusMode.FOCUS_NONE)
        self.set_default_cursor_shape(CursorShape.CURSOR_ARROW)
        self.set_h_size_flags(SizeFlags.SIZE_EXPAND_FILL)
