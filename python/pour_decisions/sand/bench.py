"""The tuned stepper against the full-scan reference, in one run."""

import statistics
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np

from pour_decisions.content.chemistry import Chemistry
from pour_decisions.sand.grid import Cells, hash_cells
from pour_decisions.sand.memory import Memory
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.record import Record
from pour_decisions.sand.reference import ReferenceSimulation
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables

_DENSE_TICKS = 300
# CPU time, because a busy machine interrupts the longer run more often. Windows counts it too coarsely.
_clock = time.perf_counter if sys.platform == "win32" else time.thread_time
_Case = tuple[Cells, Sequence[Stream]]
Deal = tuple[Cells, Sequence[Stream]]  # a round's beaker, and the streams to pour into it one after another


def run_bench(
    tables: Tables, deals: Iterable[Deal], rounds: int | None = None, repeats: int = 3, dense_side: int = 512
) -> dict[str, float]:
    """`pour_ms` and `pour_speedup` are medians over the pours; the `mean` figures give long cascades their weight."""
    pours = list(each_pour(tables, islice(deals, rounds)))
    cap = tables.chemistry.physics.max_ticks
    tuned, reference, records = _race(tables, pours, cap, repeats)
    dense = [(dense_scene(tables.chemistry, dense_side), ())]
    (dense_tuned,), (dense_reference,), _ = _race(tables, dense, _DENSE_TICKS, repeats)
    figures = {
        "pour_ms": statistics.median(tuned),
        "pour_reference_ms": statistics.median(reference),
        "pour_speedup": statistics.median(slow / fast for slow, fast in zip(reference, tuned, strict=True)),
        "pour_mean_ms": statistics.mean(tuned),
        "pour_mean_speedup": sum(reference) / sum(tuned),
        "pour_worst_ms": max(tuned),
        "pours": len(pours),
        "pour_ticks": statistics.median(record.ticks for record in records),
        "pours_capped": sum(not record.settled for record in records),
        "dense_us_per_tick": dense_tuned * 1000 / _DENSE_TICKS,
        "dense_speedup": dense_reference / dense_tuned,
    }
    return {name: round(value, 3) for name, value in figures.items()}


def each_pour(tables: Tables, deals: Iterable[Deal]) -> Iterator[_Case]:
    """Each stream, with the beaker as the round's earlier pours left it."""
    for cells, streams in deals:
        for stream in streams:
            yield cells, [stream]
            simulation = Simulation(tables, cells, [stream])
            simulation.run()
            cells = simulation.cells


def dense_scene(chemistry: Chemistry, side: int = 512) -> Cells:
    """The top half is a checkerboard of sand and oil, which do not react, and all of it is falling."""
    index = chemistry.material_index
    cells = np.zeros((side, side), np.uint8)
    y, x = np.indices((side // 2, side))
    cells[: side // 2] = np.where((x + y) % 2, index["sand"], index["oil"])
    return cells


def _race(
    tables: Tables, cases: Sequence[_Case], ticks: int, repeats: int
) -> tuple[list[float], list[float], list[Record]]:
    """Each case's best milliseconds by each stepper, and its record.

    Every case runs before any repeats, so the CPU cannot learn one pour's branches.
    """
    times: dict[type[Simulation], list[tuple[float, ...]]] = {Simulation: [], ReferenceSimulation: []}
    endings, memory = [], Memory(*cases[0][0].shape)
    for stepper in times:
        stepper(tables, *cases[0]).step()  # compiles
    for _ in range(repeats):
        for stepper, laps in times.items():
            lap, ending = zip(*map(partial(_time, stepper, tables, memory, ticks), cases), strict=True)
            laps.append(lap)
            endings.append(ending)
    if any(ending != endings[0] for ending in endings):
        raise AssertionError("the tuned stepper and the reference disagree, so their times cannot be compared")
    tuned, reference = ([min(case) for case in zip(*laps, strict=True)] for laps in times.values())
    return tuned, reference, [record for record, _ in endings[0]]


def _time(
    stepper: type[Simulation], tables: Tables, memory: Memory, ticks: int, case: _Case
) -> tuple[float, tuple[Record, str]]:
    """The time includes wiping the memory, which is lent as the rules lend it, and copying the beaker in."""
    start = _clock()
    simulation = stepper(tables, *case, memory)
    simulation.step(ticks)
    milliseconds = (_clock() - start) * 1000
    return milliseconds, (simulation.record(), hash_cells(simulation.cells))
