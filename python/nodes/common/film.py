"""A pour, run again on the background thread and kept as frames, so that showing it costs two uploads a frame."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple, Protocol

import numpy as np

from nodes.common.glints import Glints
from nodes.common.placement import Placer
from pour_decisions.content.chemistry import AIR, WALL, Chemistry, Material
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.pour import Stream, trace_arc
from pour_decisions.sand.record import Record

Spot = tuple[int, int]

LONGEST_SECONDS = 4.5
TICKS_A_SECOND = 70
# While nothing pours and nothing has reacted for a moment, the sand settles at this many times the pace.
SETTLING_HASTE = 3
# The picture holds still for this long whenever the chain grows, so that the eye can catch up.
SECONDS_A_LINK = 0.16
_TICKS_TO_LINGER = 30
_TICKS_A_COUNT = 4
_GLOWING_CELLS_FOR_HALF_LIGHT = 260


class Pouring(Protocol):
    """A pour that has not begun, and can be stepped."""

    @property
    def cells(self) -> Cells: ...

    @property
    def drained(self) -> float: ...

    @property
    def ticks(self) -> int: ...

    @property
    def done(self) -> bool: ...

    def step(self) -> None: ...

    def record(self) -> Record: ...


Effects = Callable[[], tuple[bool, int]]
"""Whether the beaker is upside down, and how many effects have fired."""


@dataclass(frozen=True, slots=True)
class Frame:
    cells: Cells
    glints: bytes
    drained: float
    upside_down: bool
    record: Record
    """Up to a few ticks ahead."""
    firings: int
    light: tuple[float, float, float]
    sparks: dict[str, Spot]
    """A cell of each family that is reacting."""
    splash: Spot | None
    """Where the stream is landing."""


@dataclass(frozen=True)
class Film:
    frames: list[Frame]
    times: list[float]
    """When each frame is due, in seconds at normal speed."""
    placer: Placer
    chemistry: Chemistry
    poured: Material
    first_spots: dict[str, Spot]
    """Where each reaction was first seen."""

    @property
    def seconds(self) -> float:
        return self.times[-1]

    def frame_at(self, seconds: float) -> Frame:
        return self.frames[bisect_right(self.times, seconds) - 1]


class _Take(NamedTuple):
    cells: Cells
    drained: float
    upside_down: bool
    firings: int


def record_film(run: Pouring, stream: Stream, chemistry: Chemistry, effects: Effects = lambda: (False, 0)) -> Film:
    glow = np.array(
        [[channel * m.glow / 25500 for channel in bytes.fromhex(m.colour[1:])] for m in chemistry.materials]
    )
    families = {reaction.id: reaction.family for reaction in chemistry.reactions}
    glints, landing = Glints(chemistry), _Landing(run.cells, stream, chemistry)
    frames: list[Frame] = []
    first_spots: dict[str, Spot] = {}
    cells, counted = run.cells, run.record().reactions
    changes = np.zeros(cells.shape, np.uint16)
    for takes, record in _reels(run, effects):
        reacting = [name for name, count in record.reactions.items() if count != counted.get(name)]
        counted, light, splash = record.reactions, _light(takes[-1].cells, glow), landing.find(takes[-1])
        sparks: dict[str, Spot] = {}
        for take in takes:
            for name, spot in glints.advance(cells, take.cells, reacting).items():
                sparks[families[name]] = spot
                first_spots.setdefault(name, spot)
            changes += take.cells != cells
            cells, drained, upside_down, firings = take
            frames.append(Frame(cells, glints.picture, drained, upside_down, record, firings, light, sparks, splash))
    busy = np.maximum(np.minimum(changes / 3, 1), 0.6 * ((frames[0].cells != AIR) | (cells != AIR)))
    material = chemistry.materials[stream.material]
    return Film(frames, _times(frames), Placer(busy.astype(np.float32)), chemistry, material, first_spots)


def _reels(run: Pouring, effects: Effects) -> Iterator[tuple[list[_Take], Record]]:
    """Every tick's picture, a few at a time, with the record at the last of them. Reading a record is slow."""
    takes: list[_Take] = []
    while True:
        takes.append(_Take(run.cells, run.drained, *effects()))
        if run.done or run.ticks % _TICKS_A_COUNT == 0:
            yield takes, run.record()
            takes = []
        if run.done:
            return
        run.step()


def _times(frames: list[Frame]) -> list[float]:
    waits, lively_until = [], 0
    for tick, (frame, following) in enumerate(pairwise(frames)):
        reacted = frame.record.reactions != following.record.reactions
        if reacted or (frame.drained, frame.firings) != (following.drained, following.firings):
            lively_until = tick + _TICKS_TO_LINGER
        waits.append(1 / TICKS_A_SECOND / (1 if tick < lively_until else SETTLING_HASTE))
    depths = [frame.record.depth for frame in frames]
    links = [tick for tick, (depth, deeper) in enumerate(pairwise(depths)) if deeper > max(depth, 1)]
    room = LONGEST_SECONDS - SECONDS_A_LINK * len(links)
    squeeze = room / max(sum(waits), room)
    waits = [wait * squeeze for wait in waits]
    for tick in links:
        waits[min(tick + _TICKS_A_COUNT, len(waits) - 1)] += SECONDS_A_LINK
    return list(accumulate(waits, initial=0.0))


def _light(cells: Cells, glow: np.ndarray) -> tuple[float, float, float]:
    total = np.bincount(cells.ravel(), minlength=len(glow)) @ glow
    red, green, blue = (total / (total.max() + _GLOWING_CELLS_FOR_HALF_LIGHT)).tolist()
    return red, green, blue


class _Landing:
    """Follows the stream's foot, which sinks as it eats through things and climbs as it piles up."""

    _BESIDE = 4

    def __init__(self, cells: Cells, stream: Stream, chemistry: Chemistry) -> None:
        walls = np.where(cells == WALL, cells, np.uint8(AIR))
        path = np.array(trace_arc(walls, stream).points or [(stream.x, 0)])
        self._columns, self._rows = path.T
        self._sides = np.clip([self._columns - self._BESIDE, self._columns + self._BESIDE], 0, walls.shape[1] - 1)
        self._material = stream.material
        self._stops = np.array([material.phase not in ("empty", "gas") for material in chemistry.materials])

    def find(self, take: _Take) -> Spot | None:
        if take.drained >= 1:
            return None
        along = take.cells[self._rows, self._columns]
        flowing = along == self._material
        pooled = (take.cells[self._rows, self._sides] == self._material).all(axis=0)
        blocked = self._stops[along] & (~flowing | pooled)
        end = int(blocked.argmax()) if blocked.any() else len(along) - 1
        arrived = flowing[max(end - self._BESIDE, 0) : end].any()
        return (int(self._columns[end]), int(self._rows[end]) - 1) if arrived else None
