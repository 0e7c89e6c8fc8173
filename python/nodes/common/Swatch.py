"""A sample of one material, which serves as its icon."""

from typing import cast

from py4godot.classes import gdclass
from py4godot.classes.ColorRect import ColorRect
from py4godot.classes.ShaderMaterial import ShaderMaterial

from nodes.common.painting import paint
from nodes.support.faces import MaterialFace


@gdclass
class Swatch(ColorRect):
    def _ready(self) -> None:
        self._shader = cast(ShaderMaterial, self.get_material())
        self._face: MaterialFace | None = None

    def present(self, face: MaterialFace) -> None:
        if face != self._face:
            self._face = face
            paint(self._shader, face.id, face.colour, face.pattern)
