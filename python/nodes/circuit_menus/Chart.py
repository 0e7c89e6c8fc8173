"""Each player's total magic through a game, against the goal. A line ends in its player's emblem."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit_menus.looks import SEAT_COLOURS, seat_glyph
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, on, vec, xy
from nodes.support.glyphs import paint_glyph

if TYPE_CHECKING:
    from nodes.circuit_menus.Stroke import Stroke

GOAL_LINE = "#7d6842"


@gdclass
class Chart(Control):
    def _ready(self) -> None:
        self._totals: Sequence[Sequence[int]] = ()
        self._goal = 1
        self._plot, self._label = child(self, "Plot", Control), child(self, "Top", Label)
        self._strokes: Pool[Stroke] = Pool("circuit_menus/stroke", child(self, "Strokes", Control))
        self._ends = [child(self, f"End{seat + 1}", TextureRect) for seat in range(len(SEAT_COLOURS))]
        on(self._plot.resized, self._lay_out)

    def present(self, totals: Sequence[Sequence[int]], goal: int) -> None:
        """`totals` has a series for each seat."""
        self._totals, self._goal = totals, goal
        self._label.set_text(f"{goal:,}")
        self._lay_out()

    def _lay_out(self) -> None:
        width, height = xy(self._plot.get_size())
        highest = max([self._goal, *(total for series in self._totals for total in series)])

        def level(total: int) -> float:
            return height * (1 - max(total, 0) / highest)

        floor, goal, *lines = self._strokes.take(2 + len(self._totals))
        floor.present([(0, height), (width, height)], palette.EDGE, 1.5)
        goal.present([(0, level(self._goal)), (width, level(self._goal))], GOAL_LINE, 1.5)
        self._label.set_position(vec(0, level(self._goal)))
        for seat, end in enumerate(self._ends):
            end.set_visible(seat < len(lines))
        for seat, (line, series) in enumerate(zip(lines, self._totals, strict=True)):
            pitch = width / max(len(series) - 1, 1)
            points = [(index * pitch, level(total)) for index, total in enumerate(series)]
            line.present(points, SEAT_COLOURS[seat])
            paint_glyph(self._ends[seat], seat_glyph(seat))
            self._ends[seat].set_position(vec(points[-1][0] - 8, points[-1][1] - 8))
