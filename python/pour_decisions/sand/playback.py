"""Plays a beaker scene. The `pour` command, the sandbox and its GIFs all use this, so they cannot disagree."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from pour_decisions.content.chemistry import MAX_TICKS, Chemistry
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.record import Record
from pour_decisions.sand.scene import Scene
from pour_decisions.sand.strokes import Mask, PaintedSimulation, Stroke
from pour_decisions.sand.tables import Tables


@dataclass(frozen=True, eq=False)
class SceneResult:
    cells: Cells
    records: tuple[Record, ...]  # one for each pour, or one for the settling of a scene with none


class ScenePour:
    """A scene's first pour, or its settling if it has none, with the strokes that fall due meanwhile."""

    def __init__(self, scene: Scene, tables: Tables) -> None:
        self.scene = scene
        self._firm = firm_materials(tables.chemistry)
        self._due = deque(scene.strokes)
        self._simulation = PaintedSimulation(_capped(tables, scene.max_ticks), scene.cells, scene.pours[:1])

    def step(self, ticks: int = 1) -> None:
        goal = self.ticks + ticks
        while not self.done and self.ticks < goal:
            while self._due and self._due[0].tick <= self.ticks:
                self._simulation.paint(self._due.popleft(), self._firm)
            self._simulation.step(min(goal, self._due[0].tick if self._due else goal) - self.ticks)

    def run(self) -> None:
        self.step(MAX_TICKS)

    def add(self, stroke: Stroke) -> bool:
        """Paints now, and writes the stroke into `scene`, if it changes anything. Returns whether it did."""
        if not self._simulation.paint(stroke, self._firm):
            return False
        made = self.scene.strokes[: len(self.scene.strokes) - len(self._due)]
        self.scene = replace(self.scene, strokes=(*made, replace(stroke, tick=self.ticks), *self._due))
        return True

    @property
    def strokes_due(self) -> int:
        return len(self._due)

    @property
    def done(self) -> bool:
        return self._simulation.done

    @property
    def flowing(self) -> bool:
        return self._simulation.flowing

    @property
    def drained(self) -> float:
        """How much of the vial has left it, from 0 to 1."""
        return self._simulation.poured / self.scene.pours[0].amount if self.scene.pours else 1.0

    @property
    def ticks(self) -> int:
        return self._simulation.ticks

    @property
    def cells(self) -> Cells:
        return self._simulation.cells

    def record(self) -> Record:
        return self._simulation.record()

    def remainder(self) -> Scene:
        """What is left of the scene once this pour is done."""
        strokes = tuple(replace(stroke, tick=max(stroke.tick - self.ticks, 0)) for stroke in self._due)
        return Scene(self.cells, self.scene.pours[1:], self.scene.max_ticks, strokes)


def pours_of(scene: Scene, tables: Tables) -> Iterator[ScenePour]:
    """Each pour in turn, unplayed. Whatever the caller leaves of one is run before the next."""
    while True:
        pour = ScenePour(scene, tables)
        yield pour
        pour.run()
        scene = pour.remainder()
        if not scene.pours:
            return


def run_scene(scene: Scene, tables: Tables) -> SceneResult:
    records = []
    for pour in pours_of(scene, tables):
        pour.run()
        records.append(pour.record())
    return SceneResult(pour.cells, tuple(records))


def firm_materials(chemistry: Chemistry) -> Mask:
    return np.array([material.phase == "solid" for material in chemistry.materials])


@lru_cache(maxsize=8)
def _capped(tables: Tables, max_ticks: int | None) -> Tables:
    if max_ticks is None:
        return tables
    physics = tables.chemistry.physics.model_copy(update={"max_ticks": max_ticks})
    return Tables.build(replace(tables.chemistry, physics=physics))
