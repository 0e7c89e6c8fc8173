"""One past pour as a button: its material and its score, and, where the scene has room, its families."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.support.describe import family_glyph, material_face
from nodes.support.engine import child, child_script, children
from nodes.support.glyphs import paint_glyph
from pour_decisions.content.chemistry import Chemistry
from pour_decisions.lab.state import PourLog

if TYPE_CHECKING:
    from nodes.common.Swatch import Swatch


@gdclass
class PourEntry(Button):
    detailed: bool = False

    def _ready(self) -> None:
        self._log: PourLog | None = None
        self._swatch: Swatch = child_script(self, "Swatch")
        self._score = child(self, "Points", Label)
        if self.detailed:
            self._name = child(self, "Material", Label)
            self._families = children(child(self, "Families", Control), TextureRect)

    def present(self, chemistry: Chemistry, log: PourLog) -> None:
        if log is self._log:
            return
        self._log = log
        face = material_face(chemistry.material(log.vial.material))
        self._swatch.present(face)
        self._score.set_text(str(log.tally.score))
        if self.detailed:
            self._name.set_text(face.name)
            for index, slot in enumerate(self._families):
                slot.set_visible(index < len(log.families))
            for slot, family in zip(self._families, log.families, strict=False):
                glyph = family_glyph(chemistry, family)
                paint_glyph(slot, glyph)
