"""One thing that the chosen material reacts with, and the family, once it has been seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.HBoxContainer import HBoxContainer
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.support import palette
from nodes.support.engine import child, child_script, colour
from nodes.support.faces import Glyph, MaterialFace
from nodes.support.glyphs import paint_glyph

if TYPE_CHECKING:
    from nodes.common.Swatch import Swatch

_UNSEEN = Glyph("ui/unknown", palette.UNLIT)


@gdclass
class Recipe(HBoxContainer):
    def _ready(self) -> None:
        self._swatch: Swatch = child_script(self, "Swatch")
        self._name = child(self, "Name", Label)
        self._family = child(self, "Family", TextureRect)

    def present(self, partner: MaterialFace, family: Glyph | None) -> None:
        self._swatch.present(partner)
        self._name.set_text(partner.name)
        self._name.set_self_modulate(colour(palette.TEXT if family else palette.DIM))
        glyph = family or _UNSEEN
        paint_glyph(self._family, glyph)
