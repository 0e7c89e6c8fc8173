"""Draws a grid of material ids, at four pixels a cell: one upload, then shaders do the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from py4godot.classes import gdclass
from py4godot.classes.ColorRect import ColorRect
from py4godot.classes.Control import Control
from py4godot.classes.ShaderMaterial import ShaderMaterial

from nodes.support.engine import ByteTexture, child
from nodes.support.looks import PALETTE_WIDTH, palette_bytes

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from pour_decisions.content.chemistry import Chemistry

COLUMNS, ROWS = 96, 128


@gdclass
class BeakerView(Control):
    def _ready(self) -> None:
        self._chemistry: Chemistry | None = None
        self._cells = ByteTexture(COLUMNS, ROWS)
        self._palette = ByteTexture(PALETTE_WIDTH, 2, channels=4)
        self._shaders = [
            cast(ShaderMaterial, child(self, name, ColorRect).get_material()) for name in ("CellsPass", "GlowPass")
        ]
        for shader in self._shaders:
            shader.set_shader_parameter("cells", self._cells.texture)
            shader.set_shader_parameter("palette", self._palette.texture)

    def use_chemistry(self, chemistry: Chemistry) -> None:
        if chemistry is not self._chemistry:
            self._chemistry = chemistry
            self._palette.upload(palette_bytes(chemistry))

    def show_cells(self, cells: NDArray[np.uint8]) -> None:
        """`cells` is rows by columns, top row first."""
        self._cells.upload(cells.tobytes())

    def highlight(self, material: int) -> None:
        """Brightens every cell of one material; -1 for none."""
        self._shaders[0].set_shader_parameter("highlighted", material)
