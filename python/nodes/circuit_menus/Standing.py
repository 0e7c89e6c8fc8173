"""A player and their total magic, on one line."""

from py4godot.classes import gdclass
from py4godot.classes.HBoxContainer import HBoxContainer
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit_menus.looks import seat_glyph
from nodes.support.engine import child
from nodes.support.glyphs import paint_glyph


@gdclass
class Standing(HBoxContainer):
    def _ready(self) -> None:
        self._emblem = child(self, "Emblem", TextureRect)
        self._player, self._total = child(self, "Player", Label), child(self, "Total", Label)

    def present(self, seat: int, name: str, total: int) -> None:
        paint_glyph(self._emblem, seat_glyph(seat))
        self._player.set_text(name)
        self._total.set_text(f"{total:,}")
