"""A piece of the way between two tiles. Its origin lies midway between them, and its x axis points onward."""

import math

from py4godot.classes import gdclass
from py4godot.classes.Control import Control

from nodes.circuit.geometry import Point
from nodes.support.engine import vec


@gdclass
class Track(Control):
    stretches: bool = False

    def join(self, start: Point, end: Point) -> None:
        self.set_position(vec((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.set_rotation(math.atan2(end[1] - start[1], end[0] - start[0]))
        if self.stretches:
            self.set_scale(vec(math.dist(start, end) / 100, 1))
