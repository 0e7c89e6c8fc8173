"""Where every legal aim first lands. Aims that land together mostly score alike, which is what prunes the search."""

from functools import lru_cache
from itertools import pairwise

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


class Landings:
    def __init__(self, beaker: Grid, columns: range, angles: range) -> None:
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
