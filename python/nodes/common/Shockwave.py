"""A ring that spreads from one cell."""

from typing import cast

from py4godot.classes import gdclass
from py4godot.classes.ColorRect import ColorRect
from py4godot.classes.ShaderMaterial import ShaderMaterial

from nodes.support.engine import colour, vec
from nodes.support.motion import tween
from nodes.support.settings import SETTINGS


@gdclass
class Shockwave(ColorRect):
    def _ready(self) -> None:
        self._shader = cast(ShaderMaterial, self.get_material())

    def spread(self, centre: tuple[float, float], radius: int, tint: str) -> None:
        """Does nothing while the last ring is still spreading."""
        if self.is_visible() or SETTINGS.now.reduced_motion:
            return
        self.set_position(vec(centre[0] - radius, centre[1] - radius))
        self.set_size(vec(2 * radius, 2 * radius))
        self.set_self_modulate(colour(tint))
        self._shader.set_shader_parameter("progress", 0.0)
        self.set_visible(True)
        spreading = tween(self)
        spreading.tween_property(self, "material:shader_parameter/progress", 1.0, 0.6)
        spreading.chain()
        spreading.tween_property(self, "visible", False, 0.0)
