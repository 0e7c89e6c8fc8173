"""The laboratory behind every screen."""

from typing import cast

from py4godot.classes import gdclass
from py4godot.classes.ColorRect import ColorRect
from py4godot.classes.Control import Control
from py4godot.classes.core import Color
from py4godot.classes.ShaderMaterial import ShaderMaterial

from nodes.support.engine import child
from nodes.support.motion import Glide


@gdclass
class Backdrop(Control):
    def _ready(self) -> None:
        room = child(self, "Room", ColorRect)
        self._shader = cast(ShaderMaterial, room.get_material())
        self._dimming = Glide(room, "material:shader_parameter/dimming")

    def light(self, red: float, green: float, blue: float) -> None:
        """What glows on the bench lights the room."""
        self._shader.set_shader_parameter("light", Color.new4(red, green, blue, 1.0))

    def dim(self, amount: float) -> None:
        self._dimming.to(amount, 0.6)
