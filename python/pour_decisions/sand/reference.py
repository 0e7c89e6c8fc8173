"""The same pour by the plain full scan: the yardstick for the tuned stepper's results and speed."""

from pour_decisions.sand.kernel.reference import advance_by_full_scan
from pour_decisions.sand.simulation import Simulation


class ReferenceSimulation(Simulation):
    def step(self, ticks: int = 1) -> None:
        advance_by_full_scan(self._arrays, ticks)
