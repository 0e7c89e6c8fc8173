"""A test tube whose contents stay level as it tilts."""

from typing import cast

from py4godot.classes import gdclass
from py4godot.classes.ColorRect import ColorRect
from py4godot.classes.ShaderMaterial import ShaderMaterial

from nodes.common.painting import paint
from nodes.support.faces import VialFace


@gdclass
class Tube(ColorRect):
    def _ready(self) -> None:
        self._shader = cast(ShaderMaterial, self.get_material())

    def present(self, face: VialFace) -> None:
        paint(self._shader, face.material, face.colour, face.pattern)
        self.fill_to(face.fill)

    def fill_to(self, fraction: float) -> None:
        self._shader.set_shader_parameter("fill", float(fraction))

    def tilt_to(self, radians: float) -> None:
        self.set_rotation(radians)
        self._shader.set_shader_parameter("tilt", radians)
