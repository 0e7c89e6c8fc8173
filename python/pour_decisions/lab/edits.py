"""Effects that change the beaker's cells directly. Row 0 is the top."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.chemistry import AIR, WALL
from pour_decisions.content.effects import Edit
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.content.stuff import is_stuff
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.grid_text import Grid
from pour_decisions.lab.moment import Moment, stuff_indices
from pour_decisions.sand.grid import Cells, hash_cells

Mask = NDArray[np.bool_]
Vented = tuple[tuple[str, int], ...]

_SHELF_ROWS = slice(10, 12)
_LOW_ROWS = slice(HEIGHT * 2 // 3, HEIGHT)
_SURFACE_DEPTH = 2
_DRILL_HALF_WIDTH = 1


def apply_edit(effect: Edit, beaker: Grid, moment: Moment) -> Grid:
    """The same grid when there was nothing to work on."""
    x = moment.pour.x if effect.do == "drill" else 0
    vented = tuple(moment.result.vented.items()) if effect.do == "rain" else ()
    return _edited(effect, beaker, moment.content, moment.state.current_round.layout, x, vented)


@lru_cache(maxsize=128)
def _edited(effect: Edit, beaker: Grid, content: LabContent, layout: Grid, x: int, vented: Vented) -> Grid:
    """Remembered, because every pour that a bot tries begins with the same edits."""
    job = _Job(effect, beaker.cells.copy(), content, layout, x, vented)
    _DEEDS[effect.do](job)
    return beaker if np.array_equal(job.cells, beaker.cells) else Grid(job.cells, content.chemistry)


@dataclass
class _Job:
    effect: Edit
    cells: Cells
    content: LabContent
    layout: Grid
    x: int
    vented: Vented

    @property
    def material(self) -> int:
        return self.content.chemistry.material_index[self.effect.material or "air"]

    def where(self, stuff: str, cells: Cells | None = None) -> Mask:
        wanted = np.zeros(256, np.bool_)
        wanted[list(stuff_indices(self.content, stuff))] = True
        return wanted.take(self.cells if cells is None else cells)

    def free(self) -> Mask:
        return np.asarray(self.cells == AIR)

    def sprinkle(self, materials: NDArray[np.uint8]) -> int:
        """Puts cells in every other free place from the top down, and says how many fitted."""
        free = self.free() & (np.add.outer(np.arange(HEIGHT), np.arange(WIDTH)) % 2 == 0)
        places = np.flatnonzero(free)[: len(materials)]
        self.cells.flat[places] = materials[: len(places)]
        return len(places)


def _below(mask: Mask) -> Mask:
    """The cells that have one of `mask` directly above them."""
    return np.vstack([np.zeros((1, WIDTH), np.bool_), mask[:-1]])


def _above(mask: Mask) -> Mask:
    return np.vstack([mask[1:], np.zeros((1, WIDTH), np.bool_)])


def _transmute(job: _Job) -> None:
    """`of` becomes `material`: all of it, its surface, or what lies in the lowest third."""
    chosen = job.where(job.effect.of)
    if job.effect.region == "low":
        chosen[: _LOW_ROWS.start] = False
    elif job.effect.region == "surface":
        surface = chosen & _below(job.cells == AIR)
        for _ in range(_SURFACE_DEPTH - 1):
            surface |= chosen & _below(surface)
        chosen = surface
    job.cells[chosen] = job.material


def _layer(job: _Job) -> None:
    """The lowest `amount` free cells of each column fill with `material`."""
    free = job.free()
    job.cells[free & (np.cumsum(free[::-1], axis=0)[::-1] <= job.effect.amount)] = job.material


def _scatter(job: _Job) -> None:
    """`amount` cells of `material` appear in mid-air. The beaker itself is the seed, so nothing is hidden."""
    free = np.flatnonzero(job.free())
    if free.size:
        random = RandomStream(hash_cells(job.cells), "scatter")
        job.cells.flat[free[[random.below(free.size) for _ in range(job.effect.amount)]]] = job.material


def _coat(job: _Job) -> None:
    """`amount` rows of `material` appear on top of `of`."""
    top = job.where(job.effect.of)
    for _ in range(job.effect.amount):
        top = _above(top) & (job.cells == AIR)
        job.cells[top] = job.material


def _drill(job: _Job) -> None:
    """The first `amount` rows that hold `of` under the spout are bored through."""
    columns = slice(max(job.x - _DRILL_HALF_WIDTH, 0), job.x + _DRILL_HALF_WIDTH + 1)
    chosen = job.where(job.effect.of)[:, columns]
    chosen &= (np.cumsum(chosen.any(axis=1)) <= job.effect.amount)[:, None]
    job.cells[:, columns][chosen] = AIR


def _restore(job: _Job) -> None:
    """Wherever the round began with `of` and there is now air, it is back."""
    layout = job.layout.cells
    chosen = job.where(job.effect.of, layout) & (job.cells == AIR)
    job.cells[chosen] = layout[chosen]


def _hoist(job: _Job) -> None:
    """The lowest `amount` cells of `of` are lifted to the top."""
    lowest = np.flatnonzero(job.where(job.effect.of))[::-1][: job.effect.amount]
    job.cells.flat[lowest[: job.sprinkle(job.cells.flat[lowest])]] = AIR


def _jolt(job: _Job) -> None:
    """`of` jumps `amount` cells up and as many to the right, wherever that is free."""
    reach = min(job.effect.amount, WIDTH - 1)
    starts, ends = job.cells[reach:, :-reach], job.cells[:-reach, reach:]
    jumping = job.where(job.effect.of, starts) & (ends == AIR)
    ends[jumping] = starts[jumping]
    starts[jumping] = AIR


def _rain(job: _Job) -> None:
    """What left the beaker of `of`, up to `amount` cells, comes back at the top as `material`."""
    vented = sum(count for name, count in job.vented if is_stuff(job.content.chemistry.material(name), job.effect.of))
    job.sprinkle(np.full(min(vented, job.effect.amount), job.material, np.uint8))


def _strike(job: _Job) -> None:
    """`material` appears on the `amount` highest open cells of `of`."""
    open_cells = np.flatnonzero(_above(job.where(job.effect.of)) & (job.cells == AIR))
    job.cells.flat[open_cells[: job.effect.amount]] = job.material


def _leak(job: _Job) -> None:
    """Every `amount` columns, a crack opens through the solid under `of`."""
    solid = job.where("solid")
    solid[:, np.arange(WIDTH) % job.effect.amount != job.effect.amount // 2] = False
    crack = solid & _below(job.where(job.effect.of))
    while crack.any():
        job.cells[crack] = AIR
        crack = solid & _below(crack)


def _shelf(job: _Job) -> None:
    """A shelf of `material` crosses the mouth, with a gap of `amount` - 1 columns in the middle."""
    gap = job.effect.amount - 1
    chosen = job.cells[_SHELF_ROWS] != WALL
    chosen[:, (WIDTH - gap) // 2 : (WIDTH + gap) // 2] = False
    job.cells[_SHELF_ROWS][chosen] = job.material


_DEEDS: dict[str, Callable[[_Job], None]] = {
    "transmute": _transmute,
    "layer": _layer,
    "scatter": _scatter,
    "coat": _coat,
    "drill": _drill,
    "restore": _restore,
    "hoist": _hoist,
    "jolt": _jolt,
    "rain": _rain,
    "strike": _strike,
    "leak": _leak,
    "shelf": _shelf,
}
