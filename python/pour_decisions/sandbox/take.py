"""A scene being played, which grows as the player paints and pours on it."""

from dataclasses import replace

from pour_decisions.sand.grid import Cells
from pour_decisions.sand.playback import ScenePour
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.scene import MAX_POURS, MAX_STROKES, Scene
from pour_decisions.sand.strokes import Stroke
from pour_decisions.sand.tables import Tables


class Take:
    """Playing `scene` from its start always leads to the cells on show."""

    def __init__(self, scene: Scene, tables: Tables) -> None:
        self.scene = scene
        self.pour: ScenePour | None = None
        """The one under way or last made; None before the first tick."""
        self._tables = tables
        self._earlier_ticks = 0
        self._pours_begun = 0

    @property
    def cells(self) -> Cells:
        return self.scene.cells if self.pour is None else self.pour.cells

    @property
    def waiting(self) -> tuple[Stream, ...]:
        return self.scene.pours[self._pours_begun :]

    @property
    def over(self) -> bool:
        return self.pour is not None and self.pour.done and not self.waiting

    def step(self) -> None:
        if self.pour is None:
            self._begin(self.scene)
        elif not self.pour.done:
            self.pour.step()
        elif self.waiting:
            self._earlier_ticks += self.pour.ticks
            self._begin(replace(self.pour.remainder(), pours=self.waiting))

    def add_stroke(self, stroke: Stroke) -> bool:
        """Whether it could join the scene, which it can only while something moves."""
        pour, strokes = self.pour, self.scene.strokes
        if pour is None or pour.done or len(strokes) >= MAX_STROKES:
            return False
        if pour.add(stroke):
            place, timed = len(strokes) - pour.strokes_due, replace(stroke, tick=self._earlier_ticks + pour.ticks)
            self.scene = replace(self.scene, strokes=(*strokes[:place], timed, *strokes[place:]))
        return True

    def add_pour(self, stream: Stream) -> bool:
        """Whether it could join the scene, which it can only when earlier pours have come to rest."""
        if not (self.pour and self.over and self.pour.record().settled and 0 < len(self.scene.pours) < MAX_POURS):
            return False
        self.scene = replace(self.scene, pours=(*self.scene.pours, stream))
        return True

    def _begin(self, scene: Scene) -> None:
        self.pour = ScenePour(scene, self._tables)
        self._pours_begun += 1
        # A stroke on a pour's tick 0 could not be told from one on the last tick of the pour before.
        self.pour.step()
