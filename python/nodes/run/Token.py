"""A held object as a small icon that explains itself."""

from __future__ import annotations

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.TextureRect import TextureRect

from nodes.support.cards import Explained, Lift
from nodes.support.engine import child, colour
from nodes.support.faces import CatalystFace
from nodes.support.glyphs import paint_glyph


@gdclass
class Token(Button):
    def _ready(self) -> None:
        self._face: CatalystFace | None = None
        self._icon = child(self, "Icon", TextureRect)
        self._edge = child(self, "Edge", Control)
        self._explained = Explained(self)
        self._lift = Lift(self, 3)

    def present(self, face: CatalystFace) -> None:
        if face != self._face:
            self._face = face
            self._explained.tip = face.tip
            paint_glyph(self._icon, face.glyph)
            self._edge.set_self_modulate(colour(face.edge))
