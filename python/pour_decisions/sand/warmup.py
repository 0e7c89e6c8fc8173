"""Compiles, or loads from the cache, every kernel that the game needs."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.core import event

from pour_decisions.content.chemistry import Chemistry, Material
from pour_decisions.sand.kernel.compiling import FUNCTIONS
from pour_decisions.sand.pour import Stream, trace_arc
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables


class _CompileWatcher(event.Listener):
    """Reports the share of the kernels' functions that numba has finished."""

    def __init__(self, progress: Callable[[float], None]) -> None:
        self._progress = progress
        self._waiting = set(FUNCTIONS)

    def on_start(self, _event: Any) -> None:
        pass

    def on_end(self, compilation: Any) -> None:
        function = compilation.data["dispatcher"].py_func
        if function in self._waiting:
            self._waiting.remove(function)
            self._progress(1 - len(self._waiting) / len(FUNCTIONS))


def warm_up(progress: Callable[[float], None] | None = None) -> None:
    """`progress` is called with a share that never falls, and last with 1."""
    report = progress or (lambda _share: None)
    with event.install_listener("numba:compile", _CompileWatcher(report)):
        _call_each_kernel()
    report(1.0)


def _call_each_kernel() -> None:
    air = Material(id="air", phase="empty", density=0, colour="#000000")
    wall = Material(id="wall", phase="solid", density=2, colour="#000000", blast_proof=True)
    sand = Material(id="sand", phase="powder", density=1, colour="#000000")
    cells, stream = np.zeros((8, 1), np.uint8), Stream(2, 1, 0)
    trace_arc(cells, stream)
    simulation = Simulation(Tables.build(Chemistry((air, wall, sand), (), ())), cells, [stream])
    simulation.step()
    _ = simulation.cells
