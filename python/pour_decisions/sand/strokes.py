"""Brush strokes, on a beaker at rest or in the middle of a pour."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.chemistry import AIR, WALL
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.simulation import Simulation

Point = tuple[int, int]
Mask = NDArray[np.bool_]


@dataclass(frozen=True, slots=True)
class Stroke:
    material: int
    start: Point
    end: Point
    size: int = 1  # the round brush's width in cells
    tick: int = 0  # of the whole scene

    def mask(self, shape: tuple[int, ...]) -> Mask:
        """Every cell that the brush passes over. Its path steps across edges, so a thin wall does not leak."""
        across = 2 * np.arange(self.size) - (self.size - 1)
        tip = across[:, None] ** 2 + across**2 <= self.size * self.size - self.size
        covered = np.zeros((shape[0] + self.size, shape[1] + self.size), np.bool_)
        for x, y in _path(self.start, self.end):
            covered[y : y + self.size, x : x + self.size] |= tip
        reach = self.size // 2
        return covered[reach : reach + shape[0], reach : reach + shape[1]]


def _path(start: Point, end: Point) -> list[Point]:
    (x, y), wide, tall = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    points = [start]
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * tall < (2 * abs(y - start[1]) + 1) * wide:
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        points.append((x, y))
    return points


def changed_by(stroke: Stroke, cells: Cells, firm: Mask) -> Mask:
    """A loose material goes round solids, so that a cup can be filled in haste. `firm` marks them, by material."""
    changed: Mask = stroke.mask(cells.shape) & (cells != stroke.material)
    return changed if stroke.material == AIR or firm[stroke.material] else changed & ~firm[cells]


class PaintedSimulation(Simulation):
    """A pour that can be painted on between ticks. The cells that a stroke misses keep their causes and ages."""

    @property
    def flowing(self) -> bool:
        return not self.done and bool(self._state.drop_count or self._world.lanes["left"].any())

    def paint(self, stroke: Stroke, firm: Mask) -> bool:
        """Whether it changed anything."""
        self.step(0)
        world, state = self._world, self._state
        cells, notes, holes = (
            flat.reshape(-1, world.stride)[1:-1, 1:-1] for flat in (world.cells, world.notes, world.holes)
        )
        changed = changed_by(stroke, cells, firm)
        if self.flowing:
            # A stream's path ends at a wall, and a drop must never fly past that end.
            changed &= cells != WALL
        if not changed.any():
            return False
        cells[changed], notes[changed], holes[changed] = stroke.material, 0, 0
        # Beginning again wakes the cells. With no lanes it leaves the paths of the drops in flight alone.
        lanes, state.lane_count, state.begun = state.lane_count, 0, 0
        self.step(0)
        state.lane_count = lanes
        return True
