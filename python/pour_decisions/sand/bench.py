"""The tuned stepper against the full-scan reference, in one run."""

import statistics
import sys
import time
from collections.abc import Sequence
from functools import partial

from pour_decisions.content.chemistry import load_chemistry
from pour_decisions.sand.grid import Cells, hash_cells
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.reference import ReferenceSimulation
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.specimens import dense_scene, typical_pours
from pour_decisions.sand.tables import Tables

_DENSE_TICKS = 300
# CPU time, because a busy machine interrupts the longer run more often. Windows counts it too coarsely.
_clock = time.perf_counter if sys.platform == "win32" else time.thread_time
_Case = tuple[Cells, Sequence[Stream]]


def run_bench(rounds: int = 25, repeats: int = 5, dense_side: int = 512) -> dict[str, float]:
    """`pour_ms` and `pour_speedup` are medians over the pours; the `mean` figures give long cascades their weight."""
    tables = Tables.build(load_chemistry())
    pours: list[_Case] = [(cells, [stream]) for cells, stream in typical_pours(tables, rounds)]
    cap = tables.chemistry.physics.max_ticks
    tuned, reference, finished = _race(tables, pours, cap, repeats)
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
        "pour_ticks": statistics.median(ticks for ticks, _ in finished),
        "pours_capped": sum(not settled for _, settled in finished),
        "dense_us_per_tick": dense_tuned * 1000 / _DENSE_TICKS,
        "dense_speedup": dense_reference / dense_tuned,
    }
    return {name: round(value, 3) for name, value in figures.items()}


def _race(
    tables: Tables, cases: Sequence[_Case], ticks: int, repeats: int
) -> tuple[list[float], list[float], list[tuple[int, bool]]]:
    """Each case's best milliseconds by each stepper, and how it ended.

    Every case runs before any repeats, so the CPU cannot learn one pour's branches.
    """
    times: dict[type[Simulation], list[tuple[float, ...]]] = {Simulation: [], ReferenceSimulation: []}
    endings = set()
    for stepper in times:
        stepper(tables, *cases[0]).step()  # compiles
    for _ in range(repeats):
        for stepper, laps in times.items():
            lap, ending = zip(*map(partial(_time, stepper, tables, ticks), cases), strict=True)
            laps.append(lap)
            endings.add(ending)
    if len(endings) != 1:
        raise AssertionError("the tuned stepper and the reference disagree, so their times cannot be compared")
    tuned, reference = ([min(case) for case in zip(*laps, strict=True)] for laps in times.values())
    return tuned, reference, [(ticks, settled) for ticks, settled, _ in endings.pop()]


def _time(stepper: type[Simulation], tables: Tables, ticks: int, case: _Case) -> tuple[float, tuple[int, bool, str]]:
    """The time includes copying the beaker in."""
    start = _clock()
    simulation = stepper(tables, *case)
    simulation.step(ticks)
    milliseconds = (_clock() - start) * 1000
    return milliseconds, (simulation.ticks, simulation.settled, hash_cells(simulation.cells))
