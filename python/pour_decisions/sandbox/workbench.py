"""The sandbox's beaker: what each tool does to it, its clock, and its undo."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pour_decisions.content.chemistry import AIR, WALL
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.playback import ScenePour, firm_materials
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.record import Record
from pour_decisions.sand.scene import Scene
from pour_decisions.sand.strokes import Mask, Point, Stroke, changed_by
from pour_decisions.sand.tables import Tables
from pour_decisions.sandbox.filling import hollow_at
from pour_decisions.sandbox.take import Take

UNDO_DEPTH = 200
LONGEST_TAKE = 4000
"""Ticks. A beaker that is still moving then goes on in a new take."""


class _Memory(NamedTuple):
    scene: Scene
    running: bool


class Workbench:
    """Whatever cannot join the scene being played begins a new one, from the cells on show."""

    def __init__(self, tables: Tables, cells: Cells) -> None:
        self.tables = tables
        self.running = True
        self.unsaved = False
        self.revision = 0
        """Goes up whenever `scene` changes."""
        self.highlight: ScenePour | None = None
        """The latest pour, or painting that reacted: the one to count and to save as a GIF."""
        self._firm = firm_materials(tables.chemistry)
        self._take = Take(Scene(cells, max_ticks=LONGEST_TAKE), tables)
        self._past: deque[_Memory] = deque(maxlen=UNDO_DEPTH)
        self._future: list[_Memory] = []
        self._before_gesture: _Memory | None = None

    @property
    def scene(self) -> Scene:
        return self._take.scene

    @property
    def cells(self) -> Cells:
        return self._take.cells

    @property
    def at_rest(self) -> bool:
        return self._take.over

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def can_rewind(self) -> bool:
        return self._take.pour is not None and (self._take.pour.ticks > 0 or bool(self.scene.pours))

    def is_playing(self, pour: ScenePour) -> bool:
        """Whether it is the pour on show, and not one that was cut short."""
        return pour is self._take.pour

    def begin_gesture(self) -> None:
        """The strokes until the next gesture are undone together. One that changes nothing costs no undo."""
        self._before_gesture = self._memory()

    def paint(self, stroke: Stroke) -> bool:
        """Returns whether it changed anything."""
        before = self.scene
        if not (self.running and self._take.add_stroke(stroke)):
            self._set_cells(changed_by(stroke, self.cells, self._firm), stroke.material)
        return self._note_change(before)

    def preview(self, stroke: Stroke) -> Cells:
        cells = self.cells
        return np.where(changed_by(stroke, cells, self._firm), np.uint8(stroke.material), cells)

    def fill(self, point: Point, material: int) -> bool:
        before, cells = self.scene, self.cells
        self.begin_gesture()
        self._set_cells(hollow_at(cells, point) & (cells != material), material)
        return self._note_change(before)

    def pour(self, stream: Stream) -> None:
        before = self.scene
        self.begin_gesture()
        if not self._take.add_pour(stream):
            self._begin(Scene(self.cells, (stream,), LONGEST_TAKE))
        self.running = True
        self._note_change(before)

    def clear(self) -> None:
        """Everything but the walls goes; if only walls are left, they go."""
        cells = self.cells
        walls = np.where(cells == WALL, cells, np.uint8(AIR))
        self.load(Scene(walls if (cells > WALL).any() else np.zeros_like(cells), max_ticks=LONGEST_TAKE), self.running)

    def load(self, scene: Scene, running: bool | None = None) -> None:
        """Unless told, it plays a scene that has pours or strokes, and pauses a drawing that would not keep still."""
        self._remember(self._memory())
        self._begin(scene)
        self.unsaved = False
        self.highlight = None
        if running is None:
            trial = ScenePour(scene, self.tables)
            trial.step()
            running = bool(scene.pours or scene.strokes) or trial.done
        self.running = running

    def resume(self, scene: Scene) -> None:
        """Picks up a kept scene at its end, with nothing to undo."""
        self.load(scene)
        self._past.clear()
        while self.running and not self._take.over:
            self._take.step()
        self.unsaved = True

    def toggle(self) -> None:
        if not self.running:
            self._remember_start()
        self.running = not self.running

    def step_once(self) -> None:
        if not self.running:
            self._remember_start()
        self.running = False
        self._step()

    def advance(self, ticks: int) -> None:
        """Stops early at the end of a pour, so that each can be counted."""
        for _ in range(ticks if self.running and not self.at_rest else 0):
            self._step()
            if self._take.pour is None or self._take.pour.done:
                break

    def rewind(self) -> None:
        """Back to the scene's start, paused. Painting there keeps its pours, so that they can be tried again."""
        self._begin(self.scene)
        self.running = False

    def undo(self) -> None:
        if self._past:
            self._future.append(self._memory())
            self._restore(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self._memory())
            self._restore(self._future.pop())

    def record(self) -> Record | None:
        return None if self.highlight is None else self.highlight.record()

    def _step(self) -> None:
        take = self._take
        take.step()
        assert take.pour is not None
        if take.pour is not self.highlight and (take.pour.scene.pours or take.pour.record().families):
            self.highlight = take.pour
        if take.over and take.pour.ticks == LONGEST_TAKE:
            self._begin(Scene(self.cells, max_ticks=LONGEST_TAKE))

    def _set_cells(self, changed: Mask, material: int) -> None:
        if changed.any():
            self._begin(Scene(np.where(changed, np.uint8(material), self.cells), self._take.waiting, LONGEST_TAKE))

    def _begin(self, scene: Scene) -> None:
        self._take = Take(scene, self.tables)
        self.revision += 1

    def _note_change(self, before: Scene) -> bool:
        if self.scene is before:
            return False
        if self._before_gesture is not None:
            self._remember(self._before_gesture)
        self.unsaved = True
        self.revision += 1
        return True

    def _memory(self) -> _Memory:
        if self._take.pour is None:
            return _Memory(self.scene, self.running)
        return _Memory(replace(self.scene, cells=self.cells, pours=(), strokes=()), self.running)

    def _remember(self, memory: _Memory) -> None:
        self._past.append(memory)
        self._future.clear()
        self._before_gesture = None

    def _remember_start(self) -> None:
        """What was built while paused can be had back, however the run wrecks it."""
        if self._take.pour is None and not (self._past and self._past[-1].scene is self.scene):
            self._remember(self._memory())

    def _restore(self, memory: _Memory) -> None:
        self._begin(memory.scene)
        self.running, self.unsaved, self.highlight, self._before_gesture = memory.running, True, None, None
