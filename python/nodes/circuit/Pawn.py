"""A player's piece: a flask in their colour, with their emblem on it."""

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.geometry import Point
from nodes.circuit.painting import INK, show_glyph
from nodes.support.engine import child, colour, vec
from nodes.support.faces import Glyph
from nodes.support.motion import Glide, punch


@gdclass
class Pawn(Control):
    def _ready(self) -> None:
        self.spot: Point = (0, 0)
        self._body, self._halo = child(self, "Body", Control), child(self, "Halo", Control)
        self._badge, self._steps = child(self, "Badge", Control), child(self, "Steps", Label)
        self._position = Glide(self, "position")

    def present(self, emblem: Glyph) -> None:
        show_glyph(child(self, "Emblem", TextureRect), emblem, INK)
        for name in ("Flask", "Halo", "Badge"):
            child(self, name, Control).set_self_modulate(colour(emblem.colour))

    def put(self, spot: Point, height: float = 0.0) -> None:
        self.spot = spot
        self._position.stop()
        self.set_position(vec(*spot))
        self._body.set_position(vec(0, -height))

    def make_way(self, spot: Point) -> None:
        if spot != self.spot:
            self.spot = spot
            self._position.to(vec(*spot), 0.15)

    def show_turn(self, its_turn: bool) -> None:
        self._halo.set_visible(its_turn)

    def show_steps(self, steps: int) -> None:
        self._badge.set_visible(steps > 0)
        self._steps.set_text(str(steps))

    def jump(self) -> None:
        punch(self._body, 1.5)
