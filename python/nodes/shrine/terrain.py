"""Feeds the ground's shaders: the heights, which are painted once, and the materials and zones that lie on them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

import numpy as np
from numpy.typing import NDArray
from py4godot.classes.Control import Control
from py4godot.classes.core import Vector3
from py4godot.classes.Node import Node
from py4godot.classes.ShaderMaterial import ShaderMaterial
from py4godot.classes.SubViewport import SubViewport, UpdateMode

from nodes.shrine.land import LIFT, MARGIN, SPAN, Land, Point
from nodes.support.engine import ByteTexture, child, vec
from nodes.support.looks import PALETTE_ROWS, PALETTE_WIDTH, palette_bytes
from pour_decisions.shrine.battle.kernel.units import MAX_HEIGHT, SIZE

if TYPE_CHECKING:
    from pour_decisions.content.chemistry import Chemistry

_LEVELS = np.arange(1, 9, dtype=np.uint8)
_BLIGHT, _PAVING, _NEAR_MATTER = range(3)


class Terrain:
    def __init__(self, view: Node) -> None:
        self.land = Land(np.zeros((SIZE, SIZE), np.uint8))
        self.materials: NDArray[np.uint8] = np.zeros((SIZE, SIZE), np.uint8)
        self._canvas = child(view, "Relief", SubViewport)
        self._brush = child(view, "Brush", Control)
        self._pixels = self._canvas.get_size().x / SPAN
        self._stale = np.ones((SIZE, SIZE), bool)
        self._painted_frame = -1
        self._levels = [ByteTexture(SIZE, SIZE, channels=4) for _ in range(2)]
        self._matter, self._zones = (ByteTexture(SIZE, SIZE, channels=4) for _ in range(2))
        self._matter_bytes, self._zone_bytes = np.zeros((2, SIZE, SIZE, 4), np.uint8)
        self._palette = ByteTexture(PALETTE_WIDTH, PALETTE_ROWS, channels=4)
        relief = cast(ShaderMaterial, self._brush.get_material())
        relief.set_shader_parameter("low_levels", self._levels[0].texture)
        relief.set_shader_parameter("high_levels", self._levels[1].texture)
        relief.set_shader_parameter("pixels_per_tile", self._pixels)
        self.shader = cast(ShaderMaterial, child(view, "Ground", Control).get_material())
        for name, texture in (("matter", self._matter), ("zones", self._zones), ("palette", self._palette)):
            self.shader.set_shader_parameter(name, texture.texture)

    def use_chemistry(self, chemistry: Chemistry) -> None:
        self._palette.upload(palette_bytes(chemistry, {}))

    def show_heights(self, heights: NDArray[np.uint8]) -> None:
        changed = heights != self.land.heights
        if changed.any():
            self._stale |= changed
            self.land = Land(heights)
            self._matter_bytes[..., 1] = heights
            self._matter.upload(self._matter_bytes.tobytes())
            reached = (heights[..., None] >= _LEVELS).astype(np.uint8) * 255
            for texture, half in zip(self._levels, np.split(reached, 2, axis=2), strict=True):
                texture.upload(half.tobytes())

    def show_zones(self, blight: NDArray[Any], paving: NDArray[Any]) -> None:
        self._zone_bytes[..., _BLIGHT], self._zone_bytes[..., _PAVING] = blight * 255, paving * 255
        self._zones.upload(self._zone_bytes.tobytes())

    def show_materials(self, materials: NDArray[Any]) -> None:
        if not np.array_equal(materials, self.materials):
            self.materials = materials.astype(np.uint8)
            self._matter_bytes[..., 0] = materials
            self._matter.upload(self._matter_bytes.tobytes())
            self._zone_bytes[..., _NEAR_MATTER] = (materials > 0) * 255
            self._zones.upload(self._zone_bytes.tobytes())

    def show_grid(self, about: Point, strength: float) -> None:
        self.shader.set_shader_parameter("grid", Vector3.new3(float(about[0]), float(about[1]), strength))

    def paint(self, frames_drawn: int) -> None:
        """Repaints only about what has changed, since the whole takes a software renderer most of a second."""
        if frames_drawn == self._painted_frame or not self._stale.any():
            return
        rows, columns = np.nonzero(self._stale)
        self._stale[:], self._painted_frame = False, frames_drawn
        left, right = _widened(int(columns.min()), int(columns.max()), 0)
        top, bottom = _widened(int(rows.min()), int(rows.max()), MAX_HEIGHT * LIFT)
        self._brush.set_position(vec(left * self._pixels, top * self._pixels))
        self._brush.set_size(vec((right - left) * self._pixels, (bottom - top) * self._pixels))
        self._canvas.set_update_mode(UpdateMode.UPDATE_ONCE)


def _widened(first: int, last: int, lift: float) -> tuple[float, float]:
    """By shadows and rounded corners. The scenery beyond an edge takes its height from that edge."""
    return 0 if first == 0 else MARGIN + first - 1 - lift, SPAN if last == SIZE - 1 else MARGIN + last + 2
