"""The sand that covers the window on the way into a run, and out of one."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from py4godot.classes.Control import Control
from py4godot.classes.ShaderMaterial import ShaderMaterial

from nodes.support.engine import child, vec, xy
from nodes.support.settings import SETTINGS
from nodes.support.timeline import Script

if TYPE_CHECKING:
    from nodes.main.Main import Main

SECONDS_EACH_WAY = 0.4
CELL_PIXELS = 4
# Making a screen takes a long frame, which would otherwise skip most of the draining.
LONGEST_STEP = 0.05
_FULL, _DRAINED = 1.0, 2.0


class Curtain:
    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self._sheet = child(shell, "Curtain", Control)
        self._material = cast(ShaderMaterial, self._sheet.get_material())
        self._progress = self._goal = _DRAINED

    @property
    def closed(self) -> bool:
        return self._goal == _FULL

    def fill(self) -> Script:
        if SETTINGS.now.reduced_motion or self._shell.speed == 0:
            return
        width, height = xy(self._sheet.get_size())
        self._material.set_shader_parameter("cells", vec(width // CELL_PIXELS, height // CELL_PIXELS))
        if not self.closed:
            self._progress, self._goal = _DRAINED - self._progress, _FULL
        while self.closed and self._progress < _FULL:
            yield None

    def drain(self) -> None:
        if self.closed:
            self._progress, self._goal = _DRAINED - self._progress, _DRAINED

    def tick(self, delta: float) -> None:
        if self._progress < self._goal:
            self._progress = min(self._progress + min(delta, LONGEST_STEP) / SECONDS_EACH_WAY, self._goal)
            self._material.set_shader_parameter("progress", self._progress)
            self._sheet.set_visible(self._progress < _DRAINED)
