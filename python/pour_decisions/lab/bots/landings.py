"""Where every legal aim first lands. Aims that land together mostly score alike, which is what prunes the search."""

from collections import defaultdict
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.chemistry import WALL
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.lab.game import LabGame
from pour_decisions.sand.pour import Stream, trace_arc

Aim = tuple[int, int]
"""A column and an angle."""

_PATCH_WIDTH = 8
_PATCH_HEIGHT = 12


class Landings:
    def __init__(self, game: LabGame) -> None:
        cells = game.state.current_round.beaker.cells
        self._aims, paths = _paths((cells == WALL).tobytes(), game.columns, game.angles)
        stops = cells.ravel()[paths] != 0
        stops[:, -1] = True
        places = paths[np.arange(len(paths)), stops.argmax(axis=1)]
        self._rows, self._columns = np.divmod(places, WIDTH)
        self._numbers = {aim: number for number, aim in enumerate(self._aims)}
        patches = defaultdict(list)
        keys = (cells.ravel()[places], self._columns // _PATCH_WIDTH, self._rows // _PATCH_HEIGHT)
        for aim, key in zip(self._aims, zip(*(part.tolist() for part in keys), strict=True), strict=True):
            patches[key].append(aim)
        self.patches: list[tuple[int, list[Aim]]] = [(key[0], aims) for key, aims in patches.items()]
        """Each patch of one material that can be hit: the material, and the aims that hit it."""

    def near(self, aim: Aim, reach: int) -> list[Aim]:
        """The aims that land within `reach` cells of where this one does."""
        number = self._numbers[aim]
        apart = np.maximum(abs(self._rows - self._rows[number]), abs(self._columns - self._columns[number]))
        return [self._aims[other] for other in np.flatnonzero(apart <= reach).tolist()]


@lru_cache(maxsize=8)
def _paths(walls: bytes, columns: range, angles: range) -> tuple[list[Aim], NDArray[np.int32]]:
    """Only walls bend a stream, so the paths hold for any contents. Each is padded with its last cell."""
    shape = np.frombuffer(walls, np.uint8).reshape(HEIGHT, WIDTH) * np.uint8(WALL)
    aims = [(x, angle) for x in columns for angle in angles]
    traced = []
    for x, angle in aims:
        arc = trace_arc(shape, Stream(WALL, 1, x, angle))
        traced.append([row * WIDTH + column for column, row in (*arc.points, *([arc.hit[:2]] if arc.hit else []))])
    longest = max(map(len, traced))
    return aims, np.array([path + path[-1:] * (longest - len(path)) for path in traced], np.int32)
