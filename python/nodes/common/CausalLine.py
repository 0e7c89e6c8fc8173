"""An arrow from where one family reacted to where it set off another."""

import math
from typing import cast

from py4godot.classes import gdclass
from py4godot.classes.Line2D import Line2D
from py4godot.classes.Node2D import Node2D
from py4godot.classes.ShaderMaterial import ShaderMaterial

from nodes.common.placement import CELL
from nodes.support.engine import child, colour, vec
from nodes.support.motion import Glide
from pour_decisions.content.layouts import WIDTH

Point = tuple[float, float]

SHORTEST, SLACK = 16, 6
SEGMENTS = 10
BOW = 0.22
MIDDLE = WIDTH * CELL / 2
PIXELS_A_DOT = 11
BOLD_WIDTH, THIN_WIDTH = 8.0, 4.0


@gdclass
class CausalLine(Line2D):
    def _ready(self) -> None:
        self._shader = cast(ShaderMaterial, self.get_material())
        self._ends = ((0.0, 0.0), (0.0, 0.0))
        self._head = child(self, "Head", Node2D)
        self._progress = Glide(self, "material:shader_parameter/progress")

    def begin(self, cause: str, effect: str, *, bold: bool) -> None:
        """With the two families' colours. The links of the longest chain are `bold`."""
        self.set_width(BOLD_WIDTH if bold else THIN_WIDTH)
        self._head.set_scale(vec(0.5, 0.5) if bold else vec(0.36, 0.36))
        self._head.set_self_modulate(colour(effect))
        self._shader.set_shader_parameter("cause", colour(cause))
        self._shader.set_shader_parameter("effect", colour(effect))
        self._shader.set_shader_parameter("progress", 0.0)
        self._progress.to(1.0, 0.35)

    def joins(self, start: Point, end: Point) -> bool:
        return max(map(math.dist, (start, end), self._ends)) < SLACK

    def join(self, start: Point, end: Point) -> None:
        self._ends = (start, end)
        across, down = end[0] - start[0], end[1] - start[1]
        length = math.hypot(across, down)
        self.clear_points()
        self._head.set_visible(length >= SHORTEST)
        if length < SHORTEST:
            return
        # Towards the middle, so that it stays inside the beaker.
        depth = math.copysign(BOW, down * (MIDDLE - (start[0] + end[0]) / 2))
        for index in range(SEGMENTS + 1):
            along = index / SEGMENTS
            bow = 4 * depth * along * (1 - along)
            self.add_point(vec(start[0] + across * along + down * bow, start[1] + down * along - across * bow))
        self._head.set_position(vec(*end))
        self._head.set_rotation(math.atan2(down + 4 * depth * across, across - 4 * depth * down))
        self._shader.set_shader_parameter("dots", length / PIXELS_A_DOT)
