"""The landscape: the ground's shaders and five layers of sprites, under one camera."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import cast

import numpy as np
from py4godot.classes import gdclass
from py4godot.classes.core import Vector3
from py4godot.classes.Engine import Engine
from py4godot.classes.MultiMeshInstance2D import MultiMeshInstance2D
from py4godot.classes.Node2D import Node2D
from py4godot.classes.ShaderMaterial import ShaderMaterial
from py4godot.classes.SubViewport import SubViewport

from nodes.shrine import atlas
from nodes.shrine.land import Land
from nodes.shrine.layer import Layer
from nodes.shrine.lens import Lens
from nodes.shrine.particles import Particles
from nodes.shrine.picture import Picture, flattened
from nodes.shrine.stamps import from_the_back
from nodes.shrine.terrain import Terrain
from nodes.support.engine import child, vec, xy
from nodes.support.settings import SETTINGS

_SHAKE_FADES_PER_SECOND = 7.0


@gdclass
class FieldView(Node2D):
    def _ready(self) -> None:
        texture, self.sheet = atlas.pack()
        self.terrain, self.lens = Terrain(self, texture), Lens()
        self.sparks, self.debris, self.flashes = (Particles(self.sheet) for _ in range(3))
        nodes = [child(self, name, MultiMeshInstance2D) for name in ("Marks", "Figures", "Glows", "Signs", "Lamps")]
        self.layers = [Layer(node, texture) for node in nodes]
        self._shaders = [cast(ShaderMaterial, nodes[1].get_material()), *self.terrain.shaders]
        lamps = child(self, "Light", SubViewport).get_texture()
        for shader in self._shaders:
            shader.set_shader_parameter("lamps", lamps)
        self._engine = Engine.instance()
        self._shaking = self._seconds = 0.0

    @property
    def land(self) -> Land:
        return self.terrain.land

    def shake(self, pixels: float) -> None:
        if not SETTINGS.now.reduced_motion:
            self._shaking = max(self._shaking, pixels)

    def pan_of(self, x: float) -> float:
        """Where a sound from there stands, from -1 (left) to 1."""
        return float(np.clip(2 * self.lens.to_window((x, 0))[0] / self.lens.window[0] - 1, -0.8, 0.8))

    def clear(self) -> None:
        for particles in (self.sparks, self.debris, self.flashes):
            particles.clear()

    def present(self, pictures: Iterable[Picture], passed: float) -> None:
        """`passed` is the field's own time, which stands still in a pause."""
        self.terrain.paint(self._engine.get_frames_drawn())
        sparks, debris, flashes = (each.advance(passed) for each in (self.sparks, self.debris, self.flashes))
        marks, figures, *rest = flattened((Picture(glows=[sparks], signs=[debris], lamps=[flashes]), *pictures))
        for layer, stamps in zip(self.layers, (marks, from_the_back(figures), *rest), strict=True):
            layer.show(stamps)

    def aim(self, delta: float) -> None:
        self.lens.tick(delta, smooth=not SETTINGS.now.reduced_motion)
        self._seconds += delta
        self._shaking *= math.exp(-_SHAKE_FADES_PER_SECOND * delta)
        (x, y), zoom = self.lens.origin, self.lens.zoom
        x, y = x + self._shaking * math.sin(self._seconds * 61), y + self._shaking * math.cos(self._seconds * 47)
        self.set_position(vec(x, y))
        self.set_scale(vec(zoom, zoom))
        view = Vector3.new3(*xy(self.get_global_position()), zoom)
        for shader in self._shaders:
            shader.set_shader_parameter("view", view)
