"""Short-lived sprites. Each is a row that says where it starts and how it moves, so a frame only evaluates them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from nodes.shrine.stamps import ALPHA, NOTHING, Numbers, Rgba, Sheet, Stamps

_BORN, _LIFE, _SPRITE, _X, _Y, _DX, _DY, _ARC, _SIZE, _END_SIZE, _WIDE, _TURN, _SPIN, _FADE, _TINT = range(15)
_COLUMNS = _TINT + 4
# The oldest give way, which bounds a frame's work.
MOST = 1500


class Particles:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._rows = np.zeros((0, _COLUMNS), np.float32)
        self._new: list[NDArray[np.float32]] = []
        self._now = 0.0
        self._random = np.random.default_rng()

    def __len__(self) -> int:
        return len(self._rows)

    def clear(self) -> None:
        self._rows, self._new = self._rows[:0], []

    def emit(
        self,
        sprite: str | NDArray[Any],
        at: tuple[Numbers, Numbers],
        life: Numbers,
        size: Numbers,
        tint: Rgba | NDArray[Any],
        *,
        move: tuple[Numbers, Numbers] = (0.0, 0.0),
        arc: Numbers = 0.0,
        grow: float = 1.0,
        wide: Numbers = 1.0,
        turn: Numbers = 0.0,
        spin: Numbers = 0.0,
        fades: bool = True,
    ) -> None:
        """`move`, `grow` and `spin` are over its whole life. `arc` is how high it rises on the way."""
        rows = np.empty((np.size(at[0]), _COLUMNS), np.float32)
        number = self._sheet.index[sprite] if isinstance(sprite, str) else sprite
        values = (self._now, life, number, *at, *move, arc, size, size * grow, wide, turn, spin, fades)
        for column, value in enumerate(values):
            rows[:, column] = value
        rows[:, _TINT:] = tint
        self._new.append(rows)

    def burst(
        self,
        sprite: str,
        at: tuple[Numbers, Numbers],
        count: int,
        reach: float,
        size: float,
        tint: Rgba | NDArray[Any],
        life: float = 0.6,
    ) -> None:
        """`count` pieces fly out from each place."""
        x, y = np.repeat(at[0], count), np.repeat(at[1], count)
        angle, far, lasting = self._random.random((3, len(x)))
        angle, far = angle * 2 * np.pi, (0.35 + 0.65 * far) * reach
        tints = np.repeat(tint, count, axis=0) if isinstance(tint, np.ndarray) else tint
        move = np.cos(angle) * far, np.sin(angle) * far * 0.7
        self.emit(
            sprite, (x, y), life * (0.6 + lasting * 0.6), size, tints, move=move, arc=far / 2, grow=0.4, turn=angle
        )

    def advance(self, seconds: float) -> Stamps:
        """New ones start now, so that even a slow frame shows each once."""
        rows = self._rows
        self._now += seconds
        rows = rows[self._now - rows[:, _BORN] < rows[:, _LIFE]]
        if self._new:
            fresh, self._new = np.concatenate(self._new), []
            fresh[:, _BORN] = self._now - np.minimum(seconds, fresh[:, _LIFE] / 2)
            rows = np.concatenate((rows, fresh))[-MOST:]
        self._rows = rows
        if not len(rows):
            self._now = 0.0
            return NOTHING
        age = (self._now - rows[:, _BORN]) / rows[:, _LIFE]
        size = rows[:, _SIZE] + (rows[:, _END_SIZE] - rows[:, _SIZE]) * age * (2 - age)
        stamps = self._sheet.stamp(
            rows[:, _SPRITE].astype(np.intp),
            rows[:, _X] + rows[:, _DX] * age,
            rows[:, _Y] + rows[:, _DY] * age - rows[:, _ARC] * 4 * age * (1 - age),
            size,
            rows[:, _TINT:],
            wide=size * rows[:, _WIDE],
            turn=rows[:, _TURN] + rows[:, _SPIN] * age,
        )
        stamps[:, ALPHA] *= 1 - rows[:, _FADE] * age * age
        return stamps
