"""A pour, run again on the background thread and kept as frames, so that showing it costs one upload a frame."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from nodes.lab.placement import Placer
from pour_decisions.content.chemistry import AIR, Chemistry
from pour_decisions.lab.events import Poured
from pour_decisions.lab.state import Source
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.record import Record

LONGEST_SECONDS = 4.5
TICKS_A_SECOND = 70
# While nothing pours and nothing has reacted for a moment, the sand settles at this many times the pace.
SETTLING_HASTE = 3
_TICKS_TO_LINGER = 30
_TICKS_A_COUNT = 4
_GLOWING_CELLS_FOR_HALF_LIGHT = 260


@dataclass(frozen=True, slots=True)
class Frame:
    cells: Cells
    drained: float
    upside_down: bool
    record: Record
    """Up to a few ticks old."""
    firings: int
    light: tuple[float, float, float]


@dataclass(frozen=True)
class Film:
    frames: list[Frame]
    times: list[float]
    """When each frame is due, in seconds at normal speed."""
    firings: list[Source]
    placer: Placer

    @property
    def seconds(self) -> float:
        return self.times[-1]

    def frame_at(self, seconds: float) -> Frame:
        return self.frames[bisect_right(self.times, seconds) - 1]


def shoot_film(poured: Poured, chemistry: Chemistry) -> Film:
    run = poured.again()
    glow = np.array(
        [[channel * m.glow / 25500 for channel in bytes.fromhex(m.colour[1:])] for m in chemistry.materials]
    )
    frames: list[Frame] = []
    waits: list[float] = []
    changes = np.zeros(run.cells.shape, np.float32)
    liveliness, lively_until = (0.0, 0, 0), 0
    while True:
        cells = run.cells
        if run.done or run.ticks % _TICKS_A_COUNT == 0 or not frames:
            record = run.record()
            light = _light(cells, glow)
        if frames:
            changes += cells != frames[-1].cells
        frames.append(Frame(cells, run.drained, run.upside_down, record, len(run.firings), light))
        if run.done:
            break
        if liveliness != (now := (run.drained, sum(record.reactions.values()), len(run.firings))):
            liveliness, lively_until = now, run.ticks + _TICKS_TO_LINGER
        waits.append(1 / TICKS_A_SECOND / (1 if run.ticks < lively_until else SETTLING_HASTE))
        run.step()
    squeeze = LONGEST_SECONDS / max(sum(waits), LONGEST_SECONDS)
    times = list(accumulate((wait * squeeze for wait in waits), initial=0.0))
    busy = np.maximum(np.minimum(changes / 3, 1), 0.6 * ((frames[0].cells != AIR) | (frames[-1].cells != AIR)))
    return Film(frames, times, [firing.rule.source for firing in run.firings], Placer(busy))


def _light(cells: Cells, glow: np.ndarray) -> tuple[float, float, float]:
    total = np.bincount(cells.ravel(), minlength=len(glow)) @ glow
    red, green, blue = (total / (total.max() + _GLOWING_CELLS_FOR_HALF_LIGHT)).tolist()
    return red, green, blue
