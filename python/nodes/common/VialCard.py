"""A vial as a card: its material, amount and modifier, and the families it reacts in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.GridContainer import GridContainer
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.support import palette
from nodes.support.cards import Explained, Lift
from nodes.support.engine import child, child_script, children, colour, vec, xy
from nodes.support.faces import VialFace
from nodes.support.glyphs import paint_glyph
from nodes.support.motion import punch

if TYPE_CHECKING:
    from nodes.common.Tube import Tube

ICONS_LEFT, ICON_PITCH, ICON_ROWS = 43, 17, 4


@gdclass
class VialCard(Button):
    def _ready(self) -> None:
        self._face: VialFace | None = None
        self._tube: Tube = child_script(self, "Tube")
        self._body = child(self, "Body", Control)
        self._edge = child(self, "Edge", Control)
        self._name = child(self, "Name", Label)
        self._amount = child(self, "Amount", Label)
        self._key = child(self, "Key", Label)
        self._modifier = child(self, "Modifier", Control)
        self._modifier_icon = child(self, "ModifierIcon", TextureRect)
        self._mark = (child(self, "Marked", Control), child(self, "MarkedIcon", Control))
        self._grid = child(self, "Families", GridContainer)
        self._families = children(self._grid, TextureRect)
        self._room = len(self._families)
        self._explained = Explained(self)
        self._lift = Lift(self, 5)

    def present(self, face: VialFace) -> None:
        if face == self._face:
            return
        self._face = face
        self._explained.tip = face.tip
        self._tube.present(face)
        self._name.set_text(face.name)
        self._amount.set_text(str(face.amount))
        self._modifier.set_visible(face.modifier is not None)
        if face.modifier is not None:
            self._modifier.set_self_modulate(colour(face.modifier.colour))
            paint_glyph(self._modifier_icon, face.modifier)
        for index, slot in enumerate(self._families):
            slot.set_visible(index < min(len(face.families), self._room))
        for slot, glyph in zip(self._families, face.families, strict=False):
            paint_glyph(slot, glyph)

    def narrow_to(self, width: int) -> None:
        """For a crowded hand. The card then shows fewer family icons; its tooltip still has them all."""
        if width != xy(self.get_custom_minimum_size())[0]:
            columns = min(max((width - ICONS_LEFT) // ICON_PITCH, 1), len(self._families) // ICON_ROWS)
            self._room, self._face = columns * ICON_ROWS, None
            self._grid.set_columns(columns)
            self.set_custom_minimum_size(vec(width, xy(self.get_size())[1]))
            self.reset_size()

    def explain_beside(self, control: Control) -> None:
        """Puts the tooltip next to another control, to keep it off something that matters."""
        self._explained.beside = control

    def show_badge(self, words: str) -> None:
        """A keycap on the corner: the card's key, or how many there are."""
        self._key.set_text(words)
        self._key.set_visible(bool(words))

    def show_state(self, chosen: bool, marked: bool) -> None:
        self._edge.set_self_modulate(colour(palette.MONEY if chosen else palette.EDGE))
        for part in self._mark:
            part.set_visible(marked)
        self._lift.rest_at(9 if chosen else 0)

    def jump(self) -> None:
        punch(self._body, 1.14, 0.07)
