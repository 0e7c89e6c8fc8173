"""Something that a vial or a catalyst reacts with: a material's swatch, a name, an icon."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.support.engine import child, child_script, colour
from nodes.support.faces import Partner
from nodes.support.glyphs import paint_glyph

if TYPE_CHECKING:
    from nodes.common.Swatch import Swatch

ABSENT_OPACITY = 0.55


@gdclass
class PartnerTag(PanelContainer):
    def _ready(self) -> None:
        self._swatch: Swatch = child_script(self, "Swatch")
        self._name = child(self, "Name", Label)
        self._icon = child(self, "Icon", TextureRect)
        self._partner: Partner | None = None

    def present(self, partner: Partner) -> None:
        if partner == self._partner:
            return
        self._partner = partner
        self._name.set_text(partner.name)
        self._swatch.set_visible(partner.material is not None)
        if partner.material is not None:
            self._swatch.present(partner.material)
        self._icon.set_visible(partner.glyph is not None)
        if partner.glyph is not None:
            paint_glyph(self._icon, partner.glyph)
        self.set_modulate(colour("#ffffff", 1 if partner.present else ABSENT_OPACITY))
        self.reset_size()
