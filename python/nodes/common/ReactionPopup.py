"""One family's merged popup, with a ring where it happened and a line to there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.Line2D import Line2D
from py4godot.classes.TextureRect import TextureRect

from nodes.common.placement import Placer, centre_of
from nodes.support.engine import child, child_script, colour, icon, vec, xy
from nodes.support.faces import Glyph
from nodes.support.motion import punch

if TYPE_CHECKING:
    from nodes.common.Shockwave import Shockwave


@gdclass
class ReactionPopup(Control):
    def _ready(self) -> None:
        self.pill = child(self, "Pill", Control)
        self._icon = child(self, "Icon", TextureRect)
        self._text = child(self, "Text", Label)
        self._chips = child(self, "Chips", Label)
        self._leader = child(self, "Leader", Line2D)
        self._ring: Shockwave = child_script(self, "Ring")
        self._shown_chips = ""
        self._cell: tuple[int, int] | None = None

    def settle(self, glyph: Glyph, words: tuple[str, str], cell: tuple[int, int], placer: Placer) -> None:
        """Takes the room that its final words need, near its final cell, so that counting up never moves it."""
        self._tint, self._cell = glyph.colour, None
        tint = colour(glyph.colour)
        for part in (self.pill, self._icon, self._text, self._leader):
            part.set_self_modulate(tint)
        self._icon.set_texture(icon(glyph.icon))
        self._write(words)
        box = placer.place(*xy(self.pill.get_combined_minimum_size()), *cell)
        self.pill.set_size(vec(box.width, box.height))
        self.pill.set_position(vec(box.x, box.y))
        # Without the round ends, where a line would stop short of the edge.
        self._edge = box._replace(x=box.x + 8, width=box.width - 16)

    def count(self, words: tuple[str, str], cell: tuple[int, int]) -> None:
        """`cell` is where most of it has happened so far."""
        if words[1] != self._shown_chips:
            punch(self._chips, 1.5, seconds=0.35)
        self._write(words)
        if cell != self._cell:
            self._cell, spot = cell, centre_of(*cell)
            self._leader.clear_points()
            self._leader.add_point(vec(*spot))
            self._leader.add_point(vec(*self._edge.nearest(*spot)))

    def ring(self, radius: int) -> None:
        if self._cell is not None:
            self._ring.spread(centre_of(*self._cell), radius, self._tint)

    def jump(self) -> None:
        punch(self.pill, 1.4, -0.08)

    def _write(self, words: tuple[str, str]) -> None:
        self._text.set_text(words[0])
        self._chips.set_text(words[1])
        self._shown_chips = words[1]
