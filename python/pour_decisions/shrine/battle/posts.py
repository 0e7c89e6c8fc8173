"""Turns a chosen tile into a post: where the squad stands, and which building it holds."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pour_decisions.shrine.battle.kernel.layout import ENEMIES, FRIENDS
from pour_decisions.shrine.battle.kernel.units import MAX_SQUADS, SIZE, BuildingKind

GUARD_TILES = 2  # a squad on the ground holds the nearest building within this


class Post(NamedTuple):
    """The fields of `layout.POST`, in order."""

    x: int
    y: int
    foot: int
    building: int
    tower: int
    remoteness: int  # the square of its distance from the shrine, in half tiles


class Castle:
    """A look at the standing buildings of a battle's memory."""

    def __init__(self, state: Any, buildings: NDArray[Any]) -> None:
        self._blocks = state["blocks"].tobytes()
        self._owners = state["owners"]
        self._buildings = buildings
        self._shrine = int(state["shrine"])
        _, self._x, self._y, self._size = buildings[self._shrine].tolist()[:4]

    def remoteness(self, x: int, y: int) -> int:
        return int((2 * (x - self._x) + 1 - self._size) ** 2 + (2 * (y - self._y) + 1 - self._size) ** 2)

    def open_tile(self, x: int, y: int, stopped: int) -> tuple[int, int]:
        """The tile itself, or else the one nearest the shrine in the first ring round it that has any open."""
        for ring in range(SIZE):
            if tiles := [(x, y) for x, y in _square(x, y, ring) if not self._blocks[y * SIZE + x] & stopped]:
                return min(tiles, key=lambda tile: self.remoteness(*tile))
        raise ValueError("no tile is open")

    def doorstep(self) -> tuple[int, int]:
        """South of the shrine if that is open, or else beside it."""
        return self.open_tile(self._x + self._size // 2, min(SIZE - 1, self._y + self._size), FRIENDS)

    def post(self, x: int, y: int) -> Post:
        owner = int(self._owners[y * SIZE + x])
        foot_x, foot_y = self.open_tile(x, y, FRIENDS)
        foot = foot_y * SIZE + foot_x
        if owner >= 0 and self._buildings["kind"][owner] == BuildingKind.TOWER:
            return Post(x, y, foot, owner, True, self.remoteness(x, y))
        near = [tile for tile in _square(x, y, GUARD_TILES) if self._blocks[tile[1] * SIZE + tile[0]] & ENEMIES]
        # Of two that are as near, the outer one is the one that the enemy will strike.
        near.sort(key=lambda tile: ((tile[0] - x) ** 2 + (tile[1] - y) ** 2, -self.remoteness(*tile)))
        building = int(self._owners[near[0][1] * SIZE + near[0][0]]) if near else -1
        return Post(foot_x, foot_y, foot, building, False, self.remoteness(foot_x, foot_y))

    def refuges(self) -> list[Post]:
        """Every tower, and a last stand for each squad round the shrine."""
        standing = self._buildings[(self._buildings["kind"] == BuildingKind.TOWER) & (self._buildings["health"] > 0)]
        towers = [self.post(x, y) for x, y in np.column_stack((standing["x"], standing["y"])).tolist()]
        sides = (-1, self._size // 2, self._size)
        around = sorted(((dx, dy) for dx in sides for dy in sides), key=lambda at: at.count(sides[1]), reverse=True)
        tiles = [(_clamped(self._x + dx), _clamped(self._y + dy)) for dx, dy in around[1 : MAX_SQUADS + 3]]
        stands = [self.open_tile(x, y, FRIENDS) for x, y in tiles]
        return [*towers, *(Post(x, y, y * SIZE + x, self._shrine, False, 0) for x, y in stands)]


def _clamped(value: int) -> int:
    return min(max(value, 0), SIZE - 1)


def _square(x: int, y: int, ring: int) -> list[tuple[int, int]]:
    columns = range(max(0, x - ring), min(SIZE, x + ring + 1))
    return [(column, row) for row in range(max(0, y - ring), min(SIZE, y + ring + 1)) for column in columns]
