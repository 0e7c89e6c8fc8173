"""Where labels on the field go: between the panels, off each other, and at the edge for what is out of view."""

from collections.abc import Sequence
from typing import NamedTuple

from nodes.shrine.land import Point
from nodes.support.faces import Glyph

GAP = 4
# Before a name, this makes a glyph one of the field's sprites.
SPRITE = "sprite/"


class Note(NamedTuple):
    at: Point
    glyphs: tuple[Glyph, ...]
    words: str
    colour: str
    insistent: bool = True
    """Whether it waits at the edge while its place is out of view."""
    above: float = 2.0
    """In tiles."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def touches(self, other: "Box") -> bool:
        across = self.left < other.right + GAP and other.left < self.right + GAP
        return across and self.top < other.bottom + GAP and other.top < self.bottom + GAP


def place(wanted: Point, size: Point, room: Box, taken: Sequence[Box]) -> Box:
    """Centred on `wanted`, or else where the line to it leaves the room; then moved up or down until it is free."""
    (middle_x, middle_y), (width, height) = room.middle, size
    reach_x, reach_y = (room.right - room.left - width) / 2, (room.bottom - room.top - height) / 2
    across, down = wanted[0] - middle_x, wanted[1] - middle_y
    beyond = max(abs(across) / max(reach_x, 1), abs(down) / max(reach_y, 1), 1)
    left, top = middle_x + across / beyond - width / 2, middle_y + down / beyond - height / 2
    for attempt in range(4 * len(taken) + 2):
        shifted = top + (attempt + 1) // 2 * (height + GAP + 1) * (-1 if attempt % 2 else 1)
        box = Box(left, shifted, left + width, shifted + height)
        if room.top - 1 <= box.top and box.bottom <= room.bottom + 1 and not any(map(box.touches, taken)):
            return box
    return Box(left, top, left + width, top + height)
