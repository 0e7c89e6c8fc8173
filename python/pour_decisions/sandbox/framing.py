"""Shows a scene of any size up to the beaker's: enlarged by a whole number, at the top, and set in wall."""

from dataclasses import replace

import numpy as np

from pour_decisions.content.chemistry import WALL
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.pour import Arc
from pour_decisions.sand.record import Record
from pour_decisions.sand.strokes import Point


class Framing:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self.height, self.width = shape
        self.zoom = min(HEIGHT // self.height, WIDTH // self.width)
        self._left = (WIDTH - self.width * self.zoom) // 2
        self._whole = (self.height, self.width) == (HEIGHT, WIDTH)

    def cells(self, cells: Cells) -> Cells:
        if self._whole:
            return cells
        shown = np.full((HEIGHT, WIDTH), WALL, np.uint8)
        large = cells.repeat(self.zoom, 0).repeat(self.zoom, 1)
        shown[: large.shape[0], self._left : self._left + large.shape[1]] = large
        return shown

    def outward(self, x: int, y: int) -> Point:
        """Where the middle of a scene's cell is shown."""
        return self._left + x * self.zoom + self.zoom // 2, y * self.zoom + self.zoom // 2

    def inward(self, column: float, row: float) -> Point:
        """The scene's nearest cell."""
        x, y = int((column - self._left) // self.zoom), int(row // self.zoom)
        return min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)

    def arc(self, arc: Arc) -> Arc:
        hit = None if arc.hit is None else (*self.outward(*arc.hit[:2]), arc.hit[2])
        return Arc([self.outward(*point) for point in arc.points], hit)

    def record(self, record: Record) -> Record:
        if self._whole:
            return record
        families, links = [], []
        for entry in record.families:
            x, y = self.outward(entry.x, entry.y)
            families.append(replace(entry, x=x, y=y))
        for link in record.links:
            (from_x, from_y), (to_x, to_y) = self.outward(link.from_x, link.from_y), self.outward(link.to_x, link.to_y)
            links.append(replace(link, from_x=from_x, from_y=from_y, to_x=to_x, to_y=to_y))
        return replace(record, families=tuple(families), links=tuple(links))
