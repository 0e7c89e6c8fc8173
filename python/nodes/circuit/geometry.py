"""Fits any map on the board, and finds what lies in a direction."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product

Point = tuple[float, float]

DIRECTIONS = {"ui_left": (-1, 0), "ui_right": (1, 0), "ui_up": (0, -1), "ui_down": (0, 1)}
_LARGEST = (136, 92)
# A tile's share of its place; the track shows in the rest.
_FILL_OF_RHOMBUS, _FILL_OF_OBLONG = 0.93, 0.86
_WIDEST, _TALLEST = 1.7, 1.1


@dataclass(frozen=True)
class Fit:
    centres: list[Point]
    size: Point
    """Of one tile."""
    rhombus: bool

    def covers(self, offset: Point) -> bool:
        """Whether that far from a tile's centre is on it."""
        across, down = (2 * abs(part) / side for part, side in zip(offset, self.size, strict=True))
        return across + down <= 1 if self.rhombus else max(across, down) <= 1


def fit_map(cells: Sequence[tuple[int, int]], width: float, height: float) -> Fit:
    """A map that steps diagonally has room for rhombuses, which are larger than oblongs would be."""
    gaps = [(abs(x - other_x), abs(y - other_y)) for (x, y), (other_x, other_y) in combinations(cells, 2)]
    diagonal, side = min(map(sum, gaps), default=1), min(map(max, gaps), default=1)
    rhombus = diagonal**2 / 2 > side**2
    span = diagonal if rhombus else side
    columns, rows = [x for x, _ in cells], [y for _, y in cells]
    across = min(width / (max(columns) - min(columns) + span), _LARGEST[0] / span)
    down = min(height / (max(rows) - min(rows) + span), _LARGEST[1] / span, across / _TALLEST)
    across = min(across, down * _WIDEST)
    middle_x, middle_y = (max(columns) + min(columns)) / 2, (max(rows) + min(rows)) / 2
    centres: list[Point] = [
        (round(width / 2 + (x - middle_x) * across), round(height / 2 + (y - middle_y) * down)) for x, y in cells
    ]
    fill = _FILL_OF_RHOMBUS if rhombus else _FILL_OF_OBLONG
    return Fit(centres, (round(across * span * fill), round(down * span * fill)), rhombus)


def clearing(fit: Fit, width: float, height: float) -> Point:
    """Where the die is thrown: clear of the tiles, and otherwise near the middle."""

    def merit(spot: Point) -> float:
        room = min(max(abs(spot[0] - x) - fit.size[0] / 2, abs(spot[1] - y) - fit.size[1] / 2) for x, y in fit.centres)
        return min(room, 50) - math.dist(spot, (width / 2, height / 2)) / 20

    return max(((width * x / 20, height * y / 12) for x, y in product(range(2, 19), range(2, 11))), key=merit)


def nearest_towards(start: Point, points: Sequence[Point], direction: tuple[int, int]) -> int | None:
    """The nearest point in that quarter of the plane, or failing that in that half.

    The quarters overlap, so that a diagonal neighbour answers to both of its directions.
    """
    ranked = []
    for index, (x, y) in enumerate(points):
        ahead = (x - start[0]) * direction[0] + (y - start[1]) * direction[1]
        aside = abs((x - start[0]) * direction[1] + (y - start[1]) * direction[0])
        if ahead > 1:
            ranked.append((aside > ahead * (_WIDEST + 0.1), math.hypot(ahead, aside * 1.2), index))
    return min(ranked)[-1] if ranked else None
