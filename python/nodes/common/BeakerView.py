"""Draws a grid of material ids, at four pixels a cell: one upload, then shaders do the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.ShaderMaterial import ShaderMaterial

from nodes.common.glints import NO_GLINTS
from nodes.support.engine import ByteTexture, child
from nodes.support.looks import PALETTE_ROWS, PALETTE_WIDTH, palette_bytes

if TYPE_CHECKING:
    from collections.abc import Mapping

    import numpy as np
    from numpy.typing import NDArray

    from pour_decisions.content.chemistry import Chemistry

COLUMNS, ROWS = 96, 128


@gdclass
class BeakerView(Control):
    def _ready(self) -> None:
        self.chemistry: Chemistry | None = None
        self.cells: NDArray[np.uint8] | None = None
        self._outlined: Mapping[str, str] = {}
        self._shown_glints = NO_GLINTS
        self._cells = ByteTexture(COLUMNS, ROWS)
        self._glints = ByteTexture(COLUMNS, ROWS)
        self._palette = ByteTexture(PALETTE_WIDTH, PALETTE_ROWS, channels=4)
        self._shaders = [
            cast(ShaderMaterial, child(self, name, Control).get_material())
            for name in ("CellsPass", "GlowPass", "Cells")
        ]
        for shader in self._shaders:
            shader.set_shader_parameter("cells", self._cells.texture)
            shader.set_shader_parameter("glints", self._glints.texture)
            shader.set_shader_parameter("palette", self._palette.texture)

    def use_chemistry(self, chemistry: Chemistry) -> None:
        if chemistry is not self.chemistry:
            self.chemistry = chemistry
            self._palette.upload(palette_bytes(chemistry, self._outlined))

    def show_cells(self, cells: NDArray[np.uint8], glints: bytes = NO_GLINTS) -> None:
        """`cells` is rows by columns, top row first. A cell's glint is 16 x its family's index + its brightness."""
        self.cells = cells
        self._cells.upload(cells.tobytes())
        if glints is not self._shown_glints:
            self._shown_glints = glints
            self._glints.upload(glints)

    def highlight(self, material: int) -> None:
        """Brightens every cell of one material; -1 for none."""
        self._shaders[0].set_shader_parameter("highlighted", material)

    def outline(self, materials: Mapping[str, str]) -> None:
        """Draws a line of light round each of these materials, in the colour of the family given for it."""
        if materials != self._outlined and self.chemistry is not None:
            self._outlined = materials
            self._shaders[-1].set_shader_parameter("outlining", bool(materials))
            self._palette.upload(palette_bytes(self.chemistry, materials))
