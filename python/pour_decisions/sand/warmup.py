"""Compiles, or loads from the cache, every kernel that the game needs."""

from collections.abc import Callable

import numpy as np

from pour_decisions.content.chemistry import Chemistry, Material
from pour_decisions.sand.kernel.compiling import reporting
from pour_decisions.sand.pour import Stream, trace_arc
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables


def warm_up(progress: Callable[[float], None] | None = None) -> None:
    """`progress` is called with a share that never falls, and last with 1."""
    with reporting("pour_decisions.sand", progress):
        _call_each_kernel()


def _call_each_kernel() -> None:
    air = Material(id="air", phase="empty", density=0, colour="#000000")
    wall = Material(id="wall", phase="solid", density=2, colour="#000000", blast_proof=True)
    sand = Material(id="sand", phase="powder", density=1, colour="#000000")
    cells, stream = np.zeros((8, 1), np.uint8), Stream(2, 1, 0)
    trace_arc(cells, stream)
    simulation = Simulation(Tables.build(Chemistry((air, wall, sand), (), ())), cells, [stream])
    simulation.step()
    _ = simulation.cells
