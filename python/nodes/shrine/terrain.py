"""Feeds the ground's shaders: the heights, which are painted once, and the materials and zones that lie on them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

import numpy as np
from numpy.typing import NDArray
from py4godot.classes.Control import Control
from py4godot.classes.core import Vector3
from py4godot.classes.MultiMeshInstance2D import MultiMeshInstance2D
from py4godot.classes.Node import Node
from py4godot.classes.ShaderMaterial import ShaderMaterial
from py4godot.classes.SubViewport import SubViewport, UpdateMode
from py4godot.classes.Texture2D import Texture2D
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine.land import LIFT, MARGIN, SPAN, Land, Point
from nodes.shrine.layer import Layer
from nodes.shrine.scenery import widened
from nodes.shrine.stamps import squares
from nodes.support.engine import ByteTexture, child, vec
from nodes.support.looks import PALETTE_ROWS, PALETTE_WIDTH, palette_bytes
from pour_decisions.shrine.battle.kernel.units import MAX_HEIGHT, SIZE

if TYPE_CHECKING:
    from pour_decisions.content.chemistry import Chemistry

_LEVELS = np.arange(1, 9, dtype=np.uint8)


class Terrain:
    def __init__(self, view: Node, atlas: Texture2D) -> None:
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
        ground, matter = child(view, "Ground", TextureRect), child(view, "Matter", MultiMeshInstance2D)
        self._squares = Layer(matter, atlas)
        self.shaders = [cast(ShaderMaterial, node.get_material()) for node in (ground, matter)]
        ground.set_texture(cast(Texture2D, self._canvas.get_texture()))
        self.shaders[0].set_shader_parameter("zones", self._zones.texture)
        self.shaders[1].set_shader_parameter("relief", self._canvas.get_texture())
        self.shaders[1].set_shader_parameter("matter", self._matter.texture)
        self.shaders[1].set_shader_parameter("palette", self._palette.texture)

    def use_chemistry(self, chemistry: Chemistry) -> None:
        self._palette.upload(palette_bytes(chemistry, {}))

    def show_heights(self, heights: NDArray[np.uint8]) -> None:
        changed = heights != self.land.heights
        if changed.any():
            self._stale |= changed
            self.land = Land(heights)
            self._lay_matter()
            reached = (heights[..., None] >= _LEVELS).astype(np.uint8) * 255
            for texture, half in zip(self._levels, np.split(reached, 2, axis=2), strict=True):
                texture.upload(half.tobytes())

    def show_zones(self, blight: NDArray[Any], paving: NDArray[Any]) -> None:
        self._zone_bytes[..., 0], self._zone_bytes[..., 1] = blight * 255, paving * 255
        self._zones.upload(self._zone_bytes.tobytes())

    def show_materials(self, materials: NDArray[Any], depths: NDArray[Any]) -> None:
        deepened = not np.array_equal(depths, self._matter_bytes[..., 2])
        self._matter_bytes[..., 2] = depths
        if not np.array_equal(materials, self.materials):
            self.materials = materials.astype(np.uint8)
            self._lay_matter()
        elif deepened:
            self._matter.upload(self._matter_bytes.tobytes())

    def show_grid(self, about: Point, strength: float) -> None:
        self.shaders[0].set_shader_parameter("grid", Vector3.new3(float(about[0]), float(about[1]), strength))

    def paint(self, frames_drawn: int) -> None:
        """Repaints only about what has changed, since the whole takes a software renderer most of a second."""
        if frames_drawn == self._painted_frame or not self._stale.any():
            return
        rows, columns = np.nonzero(self._stale)
        self._stale[:], self._painted_frame = False, frames_drawn
        left, right = _brush_span(int(columns.min()), int(columns.max()), 0)
        top, bottom = _brush_span(int(rows.min()), int(rows.max()), MAX_HEIGHT * LIFT)
        self._brush.set_position(vec(left * self._pixels, top * self._pixels))
        self._brush.set_size(vec((right - left) * self._pixels, (bottom - top) * self._pixels))
        self._canvas.set_update_mode(UpdateMode.UPDATE_ONCE)

    def _lay_matter(self) -> None:
        """Its shader is the dearest, so it gets only the squares where some material may be seen."""
        self._matter_bytes[..., 0], self._matter_bytes[..., 1] = self.materials, self.land.heights
        self._matter.upload(self._matter_bytes.tobytes())
        # What lies at an edge runs on into the scenery.
        rows, columns = np.nonzero(np.pad(self.materials, MARGIN, mode="edge"))
        lifts = np.pad(self.land.heights, MARGIN, mode="edge")[rows, columns] * LIFT
        covered = np.zeros((SPAN, SPAN), bool)
        covered[np.maximum(np.rint(rows - lifts), 0).astype(np.intp), columns] = True
        rows, columns = np.nonzero(widened(covered))
        self._squares.show(squares(columns - MARGIN, rows - MARGIN))


def _brush_span(first: int, last: int, lift: float) -> tuple[float, float]:
    """By shadows and rounded corners. The scenery beyond an edge takes its height from that edge."""
    return 0 if first == 0 else MARGIN + first - 1 - lift, SPAN if last == SIZE - 1 else MARGIN + last + 2
