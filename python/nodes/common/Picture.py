"""One part of a PictureRow: a swatch, an icon or a sign, and perhaps a name beneath."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.support.engine import child, child_script, vec
from nodes.support.faces import Partner
from nodes.support.glyphs import paint_glyph

if TYPE_CHECKING:
    from nodes.common.Swatch import Swatch

SMALLEST_SIGN = 14


@gdclass
class Picture(VBoxContainer):
    def _ready(self) -> None:
        self._swatch: Swatch = child_script(self, "Swatch")
        self._icon = child(self, "Icon", TextureRect)
        self._sign = child(self, "Sign", Label)
        self._name = child(self, "Name", Label)
        self._named = False

    def fit(self, side: int, named: bool) -> None:
        self._named = named
        for part in (self._swatch, self._icon):
            part.set_custom_minimum_size(vec(side, side))
        self._sign.set_custom_minimum_size(vec(0, side))
        self._sign.add_theme_font_size_override("font_size", max(side * 3 // 5, SMALLEST_SIGN))

    def present(self, part: Partner | str) -> None:
        partner = Partner("") if isinstance(part, str) else part
        glyph = partner.glyph if partner.material is None else None
        self._sign.set_visible(isinstance(part, str))
        self._swatch.set_visible(partner.material is not None)
        self._icon.set_visible(glyph is not None)
        self._name.set_visible(self._named and bool(partner.name))
        if isinstance(part, str):
            self._sign.set_text(part)
        elif partner.material is not None:
            self._swatch.present(partner.material)
        elif glyph is not None:
            paint_glyph(self._icon, glyph)
        if self._named:
            self._name.set_text(partner.name)
