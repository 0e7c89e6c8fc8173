"""The die. A roll that no face has is written on it."""

import math

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.support.engine import child, children, vec
from nodes.support.motion import punch

# Places on a three by three grid.
FACES = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
TUMBLE = (3, 6, 2, 5, 1, 4)


@gdclass
class Die(Control):
    def _ready(self) -> None:
        self._cube, self._number = child(self, "Cube", Control), child(self, "Number", Label)
        self._pips = children(child(self, "Pips", Control), Control)
        self._value = 0

    def show_face(self, value: int) -> None:
        if value != self._value:
            self._value = value
            self._number.set_text("" if value in FACES else str(value))
            for place, pip in enumerate(self._pips):
                pip.set_visible(place in FACES.get(value, ()))

    def land(self, value: int) -> None:
        self.show_face(value)
        punch(self, 1.35)

    def tumble(self, done: float, which: int) -> None:
        left = 1 - done
        self.show_face(TUMBLE[(int(9 * left * left) + 2 * which) % len(TUMBLE)])
        self._cube.set_position(vec(-70 * left * left, -60 * left * abs(math.sin(2.5 * math.pi * left))))
        self._cube.set_rotation(-2 * math.tau * left * left)
