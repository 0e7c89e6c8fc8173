"""What flies out of the beaker's cells. Each family has the emitter that bears its id, or else `Other`."""

from collections.abc import Mapping

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D

from nodes.common.placement import centre_of
from nodes.support.engine import children, colour, vec
from nodes.support.settings import SETTINGS
from pour_decisions.content.chemistry import Material


@gdclass
class Sparks(Control):
    def _ready(self) -> None:
        self._emitters = {str(emitter.get_name()).lower(): emitter for emitter in children(self, CPUParticles2D)}
        self._emitting: set[str] = set()

    def load(self, poured: Material) -> None:
        self._emitters["splash"].set_color(colour(poured.colour))

    def throw(self, families: Mapping[str, tuple[int, int]], splash: tuple[int, int] | None) -> None:
        spots = {family if family in self._emitters else "other": spot for family, spot in families.items()}
        if splash is not None:
            spots["splash"] = splash
        if SETTINGS.now.reduced_motion:
            spots.clear()
        for name, spot in spots.items():
            self._emitters[name].set_position(vec(*centre_of(*spot)))
        for name in self._emitting ^ spots.keys():
            self._emitters[name].set_emitting(name in spots)
        self._emitting = set(spots)

    def stop(self) -> None:
        self.throw({}, None)
