"""A line through some points."""

from collections.abc import Iterable

from py4godot.classes import gdclass
from py4godot.classes.core import PackedVector2Array
from py4godot.classes.Line2D import Line2D

from nodes.support.engine import colour, vec


@gdclass
class Stroke(Line2D):
    def present(self, points: Iterable[tuple[float, float]], tint: str, width: float = 3.0) -> None:
        self.set_points(PackedVector2Array.from_list([vec(x, y) for x, y in points]))
        self.set_default_color(colour(tint))
        self.set_width(width)
