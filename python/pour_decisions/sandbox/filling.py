"""The fill tool, which fills a hollow as a liquid would: no higher than where it starts."""

import numpy as np

from pour_decisions.sand.grid import Cells
from pour_decisions.sand.strokes import Mask, Point


def hollow_at(cells: Cells, point: Point) -> Mask:
    """The cells of the point's material that join it without rising above its row."""
    x, y = point
    # One bit a cell in one integer, with a spare column between rows: the whole front then spreads in four shifts.
    alike = np.zeros((cells.shape[0], cells.shape[1] + 1), np.bool_)
    alike[y:, :-1] = cells[y:] == cells[y, x]
    stride, packed = alike.shape[1], np.packbits(alike, bitorder="little")
    room = int.from_bytes(packed.tobytes(), "little")
    before, reached = 0, 1 << y * stride + x
    while reached != before:
        before = reached
        reached |= room & (reached << 1 | reached >> 1 | reached << stride | reached >> stride)
    bits = np.unpackbits(np.frombuffer(reached.to_bytes(packed.size, "little"), np.uint8), bitorder="little")
    return bits[: alike.size].reshape(alike.shape)[:, :-1].astype(np.bool_)
