"""Where a place on the field is seen. The view is from above and a little south, so height lifts things up the screen.

The numbers are those of assets/shaders/shrine/land.gdshaderinc.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pour_decisions.shrine.battle.kernel.units import MAX_HEIGHT, SIZE

Tile = tuple[int, int]
Point = tuple[float, float]

MARGIN = 5
SPAN = SIZE + 2 * MARGIN
LIFT = 0.25


def on_field(x: float, y: float) -> Tile:
    return min(max(math.floor(x), 0), SIZE - 1), min(max(math.floor(y), 0), SIZE - 1)


def scatter(x: NDArray[Any], y: NDArray[Any], salt: int) -> NDArray[np.float64]:
    """From 0 to 1, and always the same for a tile. For looks only."""
    mixed = (x.astype(np.int64) * 73_856_093 ^ y.astype(np.int64) * 19_349_663 ^ salt * 83_492_791) & 0xFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1_274_126_177 & 0xFFFFFFF
    return np.asarray(((mixed ^ mixed >> 16) & 0xFFFF) / 0x10000)


class Land:
    def __init__(self, heights: NDArray[np.uint8]) -> None:
        """`heights` is by [y, x]."""
        self.heights = heights
        self._lifts = np.pad(heights, (0, 1), mode="edge").astype(np.float32).ravel() * LIFT

    def seen(self, x: NDArray[Any], y: NDArray[Any]) -> NDArray[Any]:
        """The y at which each place is seen. A step is a short ramp, so that walkers do not jump."""
        across, down = (np.minimum(np.maximum(part - 0.5, 0), SIZE - 1) for part in (x, y))
        column, row = across.astype(np.intp), down.astype(np.intp)
        east, south = (np.minimum(np.maximum(part * 2.5 - 0.75, 0), 1) for part in (across - column, down - row))
        at, lifts = row * (SIZE + 1) + column, self._lifts
        upper = lifts.take(at) * (1 - east) + lifts.take(at + 1) * east
        lower = lifts.take(at + SIZE + 1) * (1 - east) + lifts.take(at + SIZE + 2) * east
        return np.asarray(y - upper - (lower - upper) * south)

    def point(self, x: float, y: float) -> Point:
        column, row = on_field(x, y)
        return x, y - int(self.heights[row, column]) * LIFT

    def centre(self, tile: Tile) -> Point:
        return self.point(tile[0] + 0.5, tile[1] + 0.5)

    def centres(self, tiles: Any) -> tuple[NDArray[Any], NDArray[Any]]:
        x, y = np.array(tiles, np.float32).reshape(-1, 2).T + 0.5
        return x, self.seen(x, y)

    def pick(self, x: float, y: float) -> Tile:
        """The tile whose top or cliff is seen there, or the nearest on the field."""
        for level in range(MAX_HEIGHT, 0, -1):
            column, row = on_field(x, y + level * LIFT)
            if self.heights[row, column] >= level:
                return column, row
        return on_field(x, y)
