"""One family's merged popup, with sparks where it happened and a line to there."""

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.Label import Label
from py4godot.classes.Line2D import Line2D
from py4godot.classes.TextureRect import TextureRect

from nodes.lab.placement import Placer, centre_of
from nodes.support.engine import child, colour, icon, vec, xy
from nodes.support.faces import Glyph
from nodes.support.motion import punch


@gdclass
class ReactionPopup(Control):
    def _ready(self) -> None:
        self._pill = child(self, "Pill", Control)
        self._icon = child(self, "Icon", TextureRect)
        self._text = child(self, "Text", Label)
        self._chips = child(self, "Chips", Label)
        self._leader = child(self, "Leader", Line2D)
        self._sparks = child(self, "Sparks", CPUParticles2D)

    def settle(self, glyph: Glyph, words: tuple[str, str], cell: tuple[int, int], placer: Placer) -> None:
        """Takes the room that its final words need, near its final cell, so that counting up never moves it."""
        tint = colour(glyph.colour)
        for part in (self._pill, self._icon, self._text, self._leader, self._sparks):
            part.set_self_modulate(tint)
        self._icon.set_texture(icon(glyph.icon))
        self._write(words)
        box = placer.place(*xy(self._pill.get_combined_minimum_size()), *cell)
        self._pill.set_size(vec(box.width, box.height))
        self._pill.set_position(vec(box.x, box.y))
        # Without the round ends, where a line would stop short of the edge.
        self._edge = box._replace(x=box.x + 8, width=box.width - 16)

    def count(self, words: tuple[str, str], cell: tuple[int, int]) -> None:
        """`cell` is where most of it has happened so far."""
        self._write(words)
        spot = centre_of(*cell)
        self._leader.clear_points()
        self._leader.add_point(vec(*spot))
        self._leader.add_point(vec(*self._edge.nearest(*spot)))
        if not self._sparks.is_emitting():
            self._sparks.set_position(vec(*spot))
            self._sparks.restart()

    def jump(self) -> None:
        punch(self._pill, 1.3)

    def _write(self, words: tuple[str, str]) -> None:
        self._text.set_text(words[0])
        self._chips.set_text(words[1])
