"""Finds room for labels: inside the frame, off each other, and as far as possible off the action."""

import copy
import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.sand.pour import Arc

CELL = 4
# Cells of open air on each side of the beaker that a label may use.
GUTTER = 25
# What covering it costs, in cells of distance from the label's subject.
_COST_OF_COVERING = 170.0
_STRIDE = 2
_NUDGES = sorted(product(range(-3, 4), repeat=2), key=lambda step: (step[0] ** 2 + step[1] ** 2, -step[1]))


class Box(NamedTuple):
    """In pixels from the grid's top left corner."""

    x: float
    y: float
    width: float
    height: float

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        return min(max(x, self.x), self.x + self.width), min(max(y, self.y), self.y + self.height)

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height


def arc_picture(arcs: Sequence[Arc]) -> bytes:
    """For arc.gdshader: each cell's place along its path."""
    places = np.zeros((HEIGHT, WIDTH), np.uint8)
    for arc in arcs:
        if arc.points:
            columns, rows = zip(*arc.points, strict=True)
            places[rows, columns] = np.arange(len(rows)) % 252 + 1
    return places.tobytes()


def pan_of(column: int) -> float:
    """Where a sound from that column stands, from -1 (left) to 1."""
    return 2 * column / (WIDTH - 1) - 1


def spread_out(centres: Sequence[tuple[float, float]], side: int, taken: Sequence[Box]) -> list[Box]:
    """A square for each centre, moved as little as keeps it off the others and above the beaker's floor."""
    boxes = list(taken)
    for x, y in centres:
        tries = (Box(x + (across - 0.5) * side, y + (down - 0.5) * side, side, side) for across, down in _NUDGES)
        free = (box for box in tries if box.y + side <= HEIGHT * CELL and not any(map(box.overlaps, boxes)))
        boxes.append(next(free, Box(x - side / 2, y - side / 2, side, side)))
    return boxes[len(taken) :]


def centre_of(column: int, row: int) -> tuple[float, float]:
    return (column + 0.5) * CELL, (row + 0.5) * CELL


def _corners_between(first: float, last: float) -> slice:
    """The candidates whose corner lies in that range of cells, or within a cell of it."""
    return slice(max(math.ceil((first - 1) / _STRIDE), 0), max(math.ceil((last + 1) / _STRIDE), 0))


class Placer:
    def __init__(self, busy: NDArray[np.float32]) -> None:
        """`busy` rates each cell of the grid from 0, empty throughout, to 1, where things happen."""
        self._sums = np.pad(busy, ((1, 0), (GUTTER + 1, GUTTER))).cumsum(0).cumsum(1)
        self._taken: list[Box] = []

    def fresh(self) -> "Placer":
        """A copy, whose labels this one never hears of."""
        twin = copy.copy(self)
        twin._taken = list(self._taken)
        return twin

    def release(self, box: Box) -> None:
        self._taken.remove(box)

    def reserve(self, box: Box) -> None:
        self._taken.append(box)

    def place(self, width: float, height: float, column: int, row: int) -> Box:
        """The best free box of that size for a label about that cell."""
        sums = self._sums
        wide = min(int(width // CELL) + 1, sums.shape[1] - 1)
        tall = int(height // CELL) + 1
        near_x, far_x = slice(None, -wide, _STRIDE), slice(wide, None, _STRIDE)
        near_y, far_y = slice(None, -tall, _STRIDE), slice(tall, None, _STRIDE)
        covered = sums[far_y, far_x] - sums[near_y, far_x] - sums[far_y, near_x] + sums[near_y, near_x]
        tops = np.arange(covered.shape[0], dtype=np.float32) * _STRIDE
        lefts = np.arange(covered.shape[1], dtype=np.float32) * _STRIDE - GUTTER
        across = np.abs(lefts + wide / 2 - column)
        down = np.abs(tops + tall / 2 - row)
        cost = covered * (_COST_OF_COVERING / (wide * tall)) + 0.6 * across + down[:, None]
        # A label never hides its own subject, nor another label.
        subject = Box((column - 3) * CELL, (row - 3) * CELL, 7 * CELL, 7 * CELL)
        for box in (subject, *self._taken):
            rows = _corners_between(box.y / CELL - tall, (box.y + box.height) / CELL)
            columns = _corners_between(box.x / CELL + GUTTER - wide, (box.x + box.width) / CELL + GUTTER)
            cost[rows, columns] += 1e4
        best_row, best_column = divmod(int(cost.argmin()), cost.shape[1])
        box = Box(float(lefts[best_column]) * CELL, float(tops[best_row]) * CELL, width, height)
        self.reserve(box)
        return box
