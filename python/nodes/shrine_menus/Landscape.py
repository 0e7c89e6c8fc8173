"""The shrine on its hill, behind the menus."""

from typing import cast

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.ShaderMaterial import ShaderMaterial

from nodes.support.engine import child, colour
from nodes.support.settings import SETTINGS

DAWN = "#ffa866"
GLARE = "#d9331f"


@gdclass
class Landscape(Control):
    def _ready(self) -> None:
        self._paint = cast(ShaderMaterial, child(self, "Night", Control).get_material())
        self._petals, self._embers = (child(self, name, CPUParticles2D) for name in ("Petals", "Embers"))

    def night(self, dimming: float = 0.0) -> None:
        self._light(DAWN, 0.0, dimming, lit=True)

    def dawn(self) -> None:
        self._light(DAWN, 0.95, 0.0, lit=True)

    def ruin(self) -> None:
        self._light(GLARE, 0.8, 0.55, lit=False)

    def _light(self, horizon: str, strength: float, dimming: float, lit: bool) -> None:
        self._paint.set_shader_parameter("horizon", colour(horizon, strength))
        self._paint.set_shader_parameter("dimming", dimming)
        self._paint.set_shader_parameter("lanterns", float(lit))
        moving = not SETTINGS.now.reduced_motion
        self._petals.set_visible(moving and lit)
        self._embers.set_visible(moving and not lit)
