"""Where every legal aim first lands. Aims that land together mostly score alike, which is what prunes the search."""

from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.chemistry import AIR, WALL
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.grid_text import Grid
from pour_decisions.sand.pour import Stream, trace_arc

Aim = tuple[int, int]
"""A column and an angle."""

_PATCH_WIDTH = 8
_PATCH_HEIGHT = 12
_DISTRICT = 32
_NEXT_DOOR = 16
_TILE = 4
# In tiles from a landing. A pour sinks and splashes more than it rises.
_ROWS_AROUND = range(-1, 5)
_COLUMNS_AROUND = range(-2, 3)
_COLUMNS_BENEATH = range(-1, 2)


class Site(NamedTuple):
    """The middle of a patch. `around` and `beneath` have a bit for each material there."""

    material: int
    row: int
    column: int
    around: int
    beneath: int


class Landings:
    def __init__(self, beaker: Grid, columns: range, angles: range) -> None:
        self._beaker = beaker
        cells = beaker.cells.ravel()
        self.aims, paths = _paths((cells == WALL).tobytes(), columns, angles)
        stops = cells.take(paths) != AIR
        stops[:, -1] = True
        places = paths[np.arange(len(paths)), stops.argmax(axis=1)]
        self._rows, self._columns = np.divmod(places, WIDTH)
        self._first_column, self._angles = columns[0], angles
        materials = cells[places]
        keys = (self._rows // _PATCH_HEIGHT * WIDTH + self._columns // _PATCH_WIDTH) << 8 | materials
        order = np.argsort(keys, kind="stable")
        starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        members, bounds = order.tolist(), [*starts.tolist(), len(order)]
        self.patches: list[tuple[int, list[int]]] = [
            (materials.item(members[start]), members[start:end]) for start, end in pairwise(bounds)
        ]
        """Each patch of one material that can be hit: the material, and the places in `aims` of those that hit it."""

    @cached_property
    def sites(self) -> list[Site]:
        """One for each patch."""
        tiles = np.left_shift(1, self._beaker.cells, dtype=np.int64)
        tiles = np.bitwise_or.reduce(tiles.reshape(-1, _TILE, WIDTH), axis=1)
        tiles = np.bitwise_or.reduce(tiles.reshape(len(tiles), -1, _TILE), axis=2)
        around = _gathered(_gathered(tiles, _ROWS_AROUND).T, _COLUMNS_AROUND).T
        beneath = _gathered(np.bitwise_or.accumulate(tiles[::-1])[::-1].T, _COLUMNS_BENEATH).T
        middles = [aims[len(aims) // 2] for _, aims in self.patches]
        rows, columns = self._rows[middles], self._columns[middles]
        places = rows // _TILE, columns // _TILE
        facts = (array.tolist() for array in (rows, columns, around[places], beneath[places]))
        return list(map(Site, (material for material, _ in self.patches), *facts))

    def next_door(self, patch: int) -> list[int]:
        """The patches of the same material close to this one."""
        material, row, column, *_ = self.sites[patch]
        return [
            number
            for number, site in enumerate(self.sites)
            if site.material == material and max(abs(site.row - row), abs(site.column - column)) <= _NEXT_DOOR
        ]

    def near(self, aim: Aim, reach: int) -> NDArray[np.intp]:
        """The places in `aims` of those that land within `reach` cells of where this one does."""
        number = self._place_of(aim)
        apart = np.maximum(abs(self._rows - self._rows[number]), abs(self._columns - self._columns[number]))
        return np.flatnonzero(apart <= reach)

    def district(self, aim: Aim) -> tuple[int, int]:
        """Roughly where it lands."""
        number = self._place_of(aim)
        return self._columns.item(number) // _DISTRICT, self._rows.item(number) // _DISTRICT

    def _place_of(self, aim: Aim) -> int:
        return (aim[0] - self._first_column) * len(self._angles) + self._angles.index(aim[1])


def _gathered(bits: NDArray[np.int64], offsets: range) -> NDArray[np.int64]:
    """Each row, with the bits of the rows at these offsets from it."""
    rows = np.clip(np.add.outer(offsets, np.arange(len(bits))), 0, len(bits) - 1)
    gathered: NDArray[np.int64] = np.bitwise_or.reduce(bits[rows])
    return gathered


def landings_of(game: LabGame) -> Landings:
    return _landings(game.state.current_round.beaker, game.columns, game.angles)


_landings = lru_cache(maxsize=4)(Landings)


@lru_cache(maxsize=8)
def _paths(walls: bytes, columns: range, angles: range) -> tuple[list[Aim], NDArray[np.intp]]:
    """Only walls bend a stream, so the paths hold for any contents. Each is padded with its last cell."""
    shape = np.frombuffer(walls, np.uint8).reshape(HEIGHT, WIDTH) * np.uint8(WALL)
    aims = [(x, angle) for x in columns for angle in angles]
    traced = []
    for x, angle in aims:
        arc = trace_arc(shape, Stream(WALL, 1, x, angle))
        traced.append([row * WIDTH + column for column, row in (*arc.points, *([arc.hit[:2]] if arc.hit else []))])
    longest = max(map(len, traced))
    return aims, np.array([path + path[-1:] * (longest - len(path)) for path in traced], np.intp)
