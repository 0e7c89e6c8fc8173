"""One line of the run history."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.archive.entries import Entry
from nodes.support import palette
from nodes.support.cards import Lift
from nodes.support.engine import child, colour
from nodes.support.glyphs import paint_glyph
from pour_decisions.storage.history import PastRun


@gdclass
class PastRunRow(Button):
    def _ready(self) -> None:
        self._icon = child(self, "Icon", TextureRect)
        self._edge = child(self, "Edge", Control)
        self._labels = [child(self, name, Label) for name in ("Outcome", "Reached", "Seed", "Day")]
        self._lift = Lift(self, 2)

    def present(self, entry: Entry, past: PastRun) -> None:
        paint_glyph(self._icon, entry.glyph)
        self._labels[0].set_self_modulate(colour(entry.colour))
        lines = (entry.verdict, entry.summary, past.seed, past.day.isoformat())
        for label, words in zip(self._labels, lines, strict=True):
            label.set_text(words)

    def mark(self, chosen: bool) -> None:
        self._edge.set_self_modulate(colour(palette.CHIPS, 1.0 if chosen else 0.0))
