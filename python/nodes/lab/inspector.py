"""Names the cell under the pointer, or under a cursor that keys move, and says what it reacts with."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from py4godot.classes.InputEvent import InputEvent

from nodes.support.cards import tooltip_of
from nodes.support.describe import material_tip
from nodes.support.inputs import pressed
from pour_decisions.content.chemistry import AIR, WALL
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.content.text import name_of

if TYPE_CHECKING:
    from nodes.common.Stage import Stage

SECONDS_BEFORE_THE_TIP = 0.6
CELLS_WHILE_HELD = 3
_STEPS = {"ui_left": (-1, 0), "ui_right": (1, 0), "ui_up": (0, -1), "ui_down": (0, 1)}


class Inspector:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._tooltip = tooltip_of(stage)
        self.cursor: tuple[int, int] | None = None
        """Set while keys move it."""
        self._cell: tuple[int, int] | None = None
        self._material = AIR
        self._target = ""
        self._dwell = 0.0

    def point_at(self, column: int, row: int) -> None:
        self._cell = (column, row) if 0 <= column < WIDTH and 0 <= row < HEIGHT else None
        self._show(self._material_here())

    def start(self) -> None:
        self.cursor, self._material = (WIDTH // 2, HEIGHT // 2), AIR
        self._jump(1)

    def stop(self) -> None:
        self.cursor = self._cell = None
        self._stage.show_cursor(None)
        self._show(AIR)

    def handle(self, event: InputEvent) -> bool:
        if self.cursor is None:
            return False
        for action, (across, down) in _STEPS.items():
            if pressed(event, action, repeats=True):
                reach = 1 if pressed(event, action) else CELLS_WHILE_HELD
                self._move(self.cursor[0] + across * reach, self.cursor[1] + down * reach)
                return True
        if pressed(event, "next_vial") or pressed(event, "ui_accept"):
            self._jump(1)
        elif pressed(event, "previous_vial"):
            self._jump(-1)
        else:
            return False
        return True

    def tick(self, delta: float, *, explains: bool) -> None:
        """The cell may change under a still pointer."""
        if (material := self._material_here()) != self._material or self._stage.sight.target != self._target:
            self._show(material)
        was, self._dwell = self._dwell, self._dwell + delta if explains and material > WALL else 0.0
        chemistry, cells = self._stage.beaker.chemistry, self._stage.beaker.cells
        if was < SECONDS_BEFORE_THE_TIP <= self._dwell and chemistry is not None and cells is not None:
            tip = material_tip(chemistry, chemistry.materials[material].id, cells)
            self._tooltip.show_for(self, self._stage, tip)
        elif was and not self._dwell:
            self._tooltip.dismiss(self)

    def _material_here(self) -> int:
        cells = self._stage.beaker.cells
        return AIR if cells is None or self._cell is None else int(cells[self._cell[1], self._cell[0]])

    def _show(self, material: int) -> None:
        chemistry = self._stage.beaker.chemistry
        if material != self._material:
            self._material, self._dwell = material, 0.0
            self._tooltip.dismiss(self)
            self._stage.beaker.highlight(material)
        name = "" if material == AIR or chemistry is None else name_of("material", chemistry.materials[material].id)
        # The aim already names what it hits.
        self._target = self._stage.sight.target
        self._stage.name_cell("" if name == self._target and self.cursor is None else name, *(self._cell or (0, 0)))

    def _move(self, column: int, row: int) -> None:
        self.cursor = (min(max(column, 0), WIDTH - 1), min(max(row, 0), HEIGHT - 1))
        self._stage.show_cursor(self.cursor)
        self.point_at(*self.cursor)

    def _jump(self, step: int) -> None:
        """To the middle cell of the next material in the beaker, or the previous one."""
        cells = self._stage.beaker.cells
        counts = [] if cells is None else np.bincount(cells.ravel()).tolist()
        present = [material for material, count in enumerate(counts) if count and material > WALL]
        if cells is None or not present:
            self._move(WIDTH // 2, HEIGHT // 2)
            return
        material = min(present, key=lambda other: ((other - self._material) * step - 1) % 256)
        places = np.flatnonzero(cells == material)
        row, column = divmod(int(places[len(places) // 2]), WIDTH)
        self._move(column, row)
