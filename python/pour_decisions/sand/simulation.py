"""One pour, from the first drop to rest."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from pour_decisions.sand.grid import Cells, bordered
from pour_decisions.sand.kernel import layout
from pour_decisions.sand.kernel.layout import World
from pour_decisions.sand.kernel.stepper import advance
from pour_decisions.sand.kernel.streams import DROP_SPEED, paint_drops
from pour_decisions.sand.memory import Memory
from pour_decisions.sand.pour import Stream, lay_lanes, longest_path
from pour_decisions.sand.record import Record, count_reactions, read_record
from pour_decisions.sand.tables import Tables

_LAST_TICK = layout.EXPIRY_MASK - 1000  # a cell's note has room for no later tick


class Simulation:
    """Stepping tick by tick and running to rest give the same cells and the same record."""

    def __init__(
        self, tables: Tables, cells: Cells, streams: Sequence[Stream] = (), memory: Memory | None = None
    ) -> None:
        grid = bordered(cells)
        _check_materials(grid, streams, tables)
        self._shape = cells.shape
        self._earlier_reactions: dict[str, int] = {}
        memory = memory or Memory(*cells.shape)
        if memory.shape != cells.shape:
            raise ValueError(f"this memory is for cells of the shape {memory.shape}, not {cells.shape}")
        memory.wipe()
        self._state = memory.state
        self._lasting: dict[str, Any] = memory.arrays | {"cells": grid}
        self._begin_stage(tables, streams)

    def step(self, ticks: int = 1) -> None:
        """Does nothing once the pour is done."""
        advance(self._arrays, ticks)

    def run(self) -> None:
        """To rest, or to the tick cap."""
        self.step(_LAST_TICK)

    def continue_with(
        self, cells: Cells | None = None, streams: Sequence[Stream] = (), tables: Tables | None = None
    ) -> None:
        """Starts a further stage with a fresh tick budget. The tick count and the record carry on.

        Cells that `cells` leaves as they were keep their causes.
        """
        if not self.done:
            raise ValueError("a further stage starts only when the pour is done")
        if cells is not None and cells.shape != self._shape:
            raise ValueError(f"the cells must keep their shape {self._shape}, not {cells.shape}")
        world, tables = self._world, tables or self.tables
        before, after = self.tables.chemistry, tables.chemistry
        if before.material_index != after.material_index or before.family_index != after.family_index:
            raise ValueError("every stage of a pour must have the same materials and families, in the same order")
        grid = world.cells if cells is None else bordered(cells)
        _check_materials(grid, streams, tables)
        self._begin_stage(tables, streams)
        changed = grid != world.cells
        world.notes[changed] = 0
        world.holes[changed] = 0
        world.cells[:] = grid
        self._earlier_reactions = count_reactions(self._state, before, self._earlier_reactions)
        world.state["reacted"] = 0

    @property
    def done(self) -> bool:
        return bool(self._state.done)

    @property
    def settled(self) -> bool:
        """Whether it came to rest, as opposed to reaching the cap or still running."""
        return bool(self._state.settled)

    @property
    def ticks(self) -> int:
        return int(self._state.tick)

    @property
    def poured(self) -> int:
        return int(self._state.poured)

    @property
    def cells(self) -> Cells:
        """The beaker now, with the streams in flight drawn in. The array is the caller's to keep."""
        world, flying = self._world, self._state.drop_count
        picture: Cells = world.cells
        if flying:
            picture = picture.copy()
            paint_drops(picture, world.rules["traits"][0], world.lanes, world.drops[:flying], world.paths)
        return picture.reshape(-1, world.stride)[1:-1, 1:-1].copy()

    def record(self) -> Record:
        return read_record(self._world, self._state, self.tables.chemistry, self._earlier_reactions)

    def _begin_stage(self, tables: Tables, streams: Sequence[Stream]) -> None:
        height, width = self._shape
        lanes = lay_lanes(streams, width, height, self.ticks)
        steps = len(lanes) * longest_path(height)
        self.tables = tables
        self._world = World(
            **self._lasting,
            paths=np.empty(steps, np.int32),
            lanes=lanes,
            drops=np.empty(steps // DROP_SPEED + 2 * len(lanes), layout.DROP),
            reactions=tables.reactions,
            rules=tables.rules,
        )
        self._arrays = tuple(self._world)  # numba recognises a plain tuple's types much faster
        state = self._state
        state.lane_count = len(lanes)
        state.deadline = min(self.ticks + tables.chemistry.physics.max_ticks, _LAST_TICK)
        state.begun = state.done = state.settled = 0


def _check_materials(grid: Cells, streams: Sequence[Stream], tables: Tables) -> None:
    highest = max([grid.item(grid.argmax()), *[stream.material for stream in streams]])
    if highest >= len(tables.chemistry.materials):
        raise ValueError(f"the chemistry has no material {highest}")
