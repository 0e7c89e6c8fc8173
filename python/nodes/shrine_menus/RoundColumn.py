"""One round on the timeline, with an icon for each thing that it brings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.common.effects import set_opacity
from nodes.shrine_menus import faces
from nodes.shrine_menus.parts import paint, show_focus
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, colour
from nodes.support.faces import Glyph

if TYPE_CHECKING:
    from nodes.shrine_menus.Mark import Mark


@gdclass
class RoundColumn(Button):
    def _ready(self) -> None:
        self._number, self._enemies = child(self, "Number", Label), child(self, "Enemies", Label)
        self._state = child(self, "State", TextureRect)
        self._body, self._edge = child(self, "Body", Control), child(self, "Edge", Control)
        self._marks: Pool[Mark] = Pool("shrine_menus/mark", child(self, "Marks", Control))
        show_focus(self)

    def present(self, number: int, present_round: int, enemies: int, glyphs: Sequence[Glyph]) -> None:
        past, now = number < present_round, number == present_round
        self._number.set_text(f"▶{number}" if now else str(number))
        self._number.set_self_modulate(colour(palette.MONEY if now else palette.TEXT))
        self._enemies.set_text(f"{enemies:,}")
        paint(self._state, Glyph("ui/check", palette.GOOD) if past else Glyph(faces.KILLS.icon, palette.MULT))
        set_opacity(self._body, 0.6 if past else 1.0)
        self._edge.set_visible(now)
        for mark, glyph in zip(self._marks.take(len(glyphs)), glyphs, strict=True):
            mark.present(glyph)
