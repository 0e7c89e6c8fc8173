"""The last things that happened, the newest at the top. It shows as many as it has room for."""

from __future__ import annotations

from collections import deque

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.painting import show_glyph
from nodes.support.engine import child, children, colour, on, vec, xy
from nodes.support.faces import Glyph

GAP = 4


@gdclass
class Journal(Control):
    def _ready(self) -> None:
        self._page = child(self, "Page", Control)
        rows = children(self._page, Control)
        self._rows = deque((row, children(row, TextureRect)[0], children(row, Label)[0]) for row in rows)
        self._count = 0
        on(self._page.resized, self._arrange)

    def clear(self) -> None:
        self._count = 0
        self._arrange()

    def note(self, glyph: Glyph, words: str) -> None:
        self._rows.rotate(1)
        _, picture, label = self._rows[0]
        show_glyph(picture, glyph)
        label.set_text(words)
        self._count += 1
        self._arrange()

    def _arrange(self) -> None:
        top, room = 0.0, xy(self._page.get_size())[1]
        for age, (row, _, label) in enumerate(self._rows):
            height = label.get_line_count() * label.get_line_height()
            row.set_visible(age < self._count and top + height <= room)
            row.set_position(vec(0, top))
            row.set_modulate(colour("#ffffff", max(1 - age * 0.08, 0.6)))
            label.set_size(vec(xy(label.get_custom_minimum_size())[0], height))
            top += height + GAP
