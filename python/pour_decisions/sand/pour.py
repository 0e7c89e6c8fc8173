"""What leaves a vial, and the arc that it takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.chemistry import AIR, Chemistry
from pour_decisions.sand.grid import Cells, bordered
from pour_decisions.sand.kernel import layout
from pour_decisions.sand.kernel.streams import trace_lane

MAX_ANGLE = 60
DEFAULT_WIDTH = 3
_MOST_PER_LANE = 160  # 240 ticks of pouring; a larger vial pours wider


@dataclass(frozen=True, slots=True)
class Stream:
    material: int
    amount: int
    x: int  # the centre column
    angle: int = 0  # degrees, positive to the right
    width: int = DEFAULT_WIDTH
    delay: int = 0  # ticks from the start of its stage

    def __post_init__(self) -> None:
        if abs(self.angle) > MAX_ANGLE:
            raise ValueError(f"a stream's angle is at most {MAX_ANGLE} degrees either way, not {self.angle}")
        if self.material <= AIR or self.amount < 0 or self.width < 1 or self.delay < 0:
            raise ValueError(f"a stream needs a material and a width, and no negative amount or delay: {self}")


@dataclass(frozen=True, slots=True)
class Arc:
    points: list[tuple[int, int]]  # (x, y) of each open cell on the way
    hit: tuple[int, int, int] | None  # (x, y, material) of what stops it; None is the beaker's own floor


def trace_arc(cells: Cells, stream: Stream, chemistry: Chemistry | None = None) -> Arc:
    """The path of the stream's centre. A stream flies through gas, and so does the arc if given the chemistry."""
    height, width = cells.shape
    _check_column(stream, width)
    grid, stride = bordered(cells), width + 2
    path = np.empty(longest_path(height), np.int32)
    path = path[: trace_lane(grid, stride, int(stream.x), int(stream.angle), path)]
    gases = {n for n, material in enumerate(chemistry.materials) if material.phase == "gas"} if chemistry else set()
    points: list[tuple[int, int]] = []
    for place, material in zip(path.tolist(), grid[path].tolist(), strict=True):
        x, y = place % stride - 1, place // stride - 1
        if material != AIR and material not in gases:
            return Arc(points, (x, y, material) if y < height else None)
        points.append((x, y))
    return Arc(points, None)


def longest_path(height: int) -> int:
    """Gravity brings a drop down within 16 * sqrt(height) turns, and it moves at most one column a turn."""
    return height + 16 * (isqrt(height) + 2)


def lay_lanes(streams: Sequence[Stream], width: int, height: int, tick: int) -> NDArray[np.void]:
    """Shares each stream among its lanes, from the centre outwards."""
    rows: list[tuple[int, ...]] = []
    room = longest_path(height)
    for stream in streams:
        _check_column(stream, width)
        count = min(max(stream.width, -(-stream.amount // _MOST_PER_LANE) | 1), width)
        left = min(max(stream.x - count // 2, 0), width - count)
        columns = sorted(range(left, left + count), key=lambda x: abs(x - stream.x))
        for rank, x in enumerate(columns):
            amount = (stream.amount + count - 1 - rank) // count
            rows.append((stream.material, amount, x, stream.angle, tick + 1 + stream.delay, len(rows) * room, 0, 0))
    return np.frombuffer(np.array(rows, np.int64), layout.LANE)  # much faster than converting field by field


def _check_column(stream: Stream, width: int) -> None:
    if not 0 <= stream.x < width:
        raise ValueError(f"a stream's column must be from 0 to {width - 1}, not {stream.x}")
