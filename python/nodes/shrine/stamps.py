"""Sprites as rows of a MultiMesh's buffer, made with numpy. Positions and sizes are in tiles."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Stamps = NDArray[np.float32]
Numbers = NDArray[Any] | float
Rgba = tuple[float, float, float, float]

# A row is a 2D transform in eight numbers, a colour, and a rectangle of the atlas.
STRIDE = 16
# The engine ignores this part of the transform, so the drawing order is kept there.
DEPTH = 2
SHEAR = 4
ALPHA = 11
NOTHING: Stamps = np.zeros((0, STRIDE), np.float32)
WHITE: Rgba = (1.0, 1.0, 1.0, 1.0)
# The tint of a fighter; see figures.gdshader.
VIVID: Rgba = (1.0, 1.0, 1.0, 2.0)


@cache
def rgba(code: str, alpha: float = 1.0) -> Rgba:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255, alpha


def faded(code: str, alphas: NDArray[Any]) -> NDArray[np.float32]:
    tints = np.empty((len(alphas), 4), np.float32)
    tints[:] = rgba(code)
    tints[:, 3] = alphas
    return tints


def joined(parts: Iterable[Stamps]) -> Stamps:
    return np.concatenate([NOTHING, *parts])


def squares(x: NDArray[Any], y: NDArray[Any]) -> Stamps:
    """Bare tiles, by their top left corners, for a shader that needs no sprite."""
    rows = np.zeros((len(x), STRIDE), np.float32)
    rows[:, 0], rows[:, 3], rows[:, 5], rows[:, 7], rows[:, 8:12] = 1, x, 1, y, WHITE
    return rows


def through_walls(fighters: Stamps) -> Stamps:
    """The same again, faint and in front, so that nobody is lost behind a roof or in a crowd."""
    ghosts = fighters.copy()
    ghosts[:, 8:12], ghosts[:, DEPTH] = (1.08, 1.08, 1.08, 0.35), ghosts[:, DEPTH] + 1000
    return ghosts


def from_the_back(stamps: Stamps) -> Stamps:
    return stamps.take(np.argsort(stamps[:, DEPTH], kind="stable"), axis=0)


class Sheet:
    def __init__(self, names: Sequence[str], table: NDArray[np.float32]) -> None:
        """Each row of `table` is a sprite's box about its foot, and then its rectangle in the atlas."""
        self.index = {name: number for number, name in enumerate(names)}
        self._table = table

    def numbers(self, names: Iterable[str], otherwise: str = "dot") -> NDArray[np.intp]:
        return np.array([self.index.get(name, self.index[otherwise]) for name in names], np.intp)

    def tops(self, sprites: NDArray[np.intp]) -> NDArray[np.float32]:
        return self._table[:, 1].take(sprites)

    def stamp(
        self,
        sprite: str | NDArray[Any],
        x: Numbers,
        y: Numbers,
        size: Numbers = 1.0,
        tint: Rgba | NDArray[Any] = WHITE,
        *,
        wide: Numbers | None = None,
        turn: Numbers | None = None,
        depth: Numbers = 0.0,
    ) -> Stamps:
        """One for each `x`. `wide` replaces `size` across the sprite, and a negative one mirrors it."""
        rows = np.zeros((np.size(x), STRIDE), np.float32)
        if not len(rows):
            return rows
        boxes = self._table[self.index[sprite]] if isinstance(sprite, str) else self._table.take(sprite, axis=0)
        across = size if wide is None else wide
        left, top = boxes[..., 0] * across, boxes[..., 1] * size
        width, height = boxes[..., 2] * across, boxes[..., 3] * size
        if turn is None:
            rows[:, 0], rows[:, 3], rows[:, 5], rows[:, 7] = width, x + left, height, y + top
        else:
            cos, sin = np.cos(turn), np.sin(turn)
            rows[:, 0], rows[:, 1], rows[:, 3] = width * cos, -height * sin, x + left * cos - top * sin
            rows[:, 4], rows[:, 5], rows[:, 7] = width * sin, height * cos, y + left * sin + top * cos
        rows[:, DEPTH] = depth
        rows[:, 8:12] = tint
        rows[:, 12:] = boxes[..., 4:]
        return rows

    def bars(self, x: NDArray[Any], y: NDArray[Any], width: Numbers, shares: NDArray[Any], code: str) -> Stamps:
        """Health bars, centred on each place."""
        if not len(x):
            return NOTHING
        back = self.stamp("block", x, y, 0.2, rgba("#070a16", 0.85), wide=width + 0.08)
        return joined(
            (back, self.stamp("block", x - width * (1 - shares) / 2, y, 0.12, rgba(code), wide=width * shares))
        )
