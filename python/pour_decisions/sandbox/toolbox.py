"""The tool in the player's hand, whichever device moves it."""

from enum import StrEnum, auto

from pour_decisions.content.chemistry import AIR
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.pour import MAX_ANGLE, Stream
from pour_decisions.sand.strokes import Point, Stroke
from pour_decisions.sandbox.workbench import Workbench

BRUSH_SIZES = (1, 2, 3, 5, 8, 12, 18)
AMOUNTS = (10, 30, 60, 120, 240, 480, 960)
TILT_STEP = 10


class Tool(StrEnum):
    BRUSH = auto()
    LINE = auto()
    FILL = auto()
    ERASER = auto()
    POUR = auto()


class Toolbox:
    def __init__(self, bench: Workbench, material: int) -> None:
        self.bench = bench
        self.material = material
        self.tool = Tool.BRUSH
        self.point: Point = (0, 0)
        self.angle = 0
        self.erasing = False
        """Whether the button that is down takes cells away."""
        self._size_steps = {Tool.BRUSH: 3, Tool.LINE: 1, Tool.FILL: 0, Tool.ERASER: 4, Tool.POUR: 3}
        self._anchor: Point | None = None

    @property
    def held(self) -> bool:
        return self._anchor is not None

    @property
    def size(self) -> int:
        """The brush's width, or the vial's amount."""
        return (AMOUNTS if self.tool is Tool.POUR else BRUSH_SIZES)[self._size_steps[self.tool]]

    @property
    def brush(self) -> int:
        """Erasing with a tool that has no brush borrows the eraser's."""
        return BRUSH_SIZES[self._size_steps[Tool.ERASER]] if self.tool in (Tool.FILL, Tool.POUR) else self.size

    @property
    def stream(self) -> Stream:
        return Stream(self.material, self.size, self.point[0], self.angle)

    @property
    def picture(self) -> Cells:
        """The beaker, with the line that is being dragged."""
        return self.bench.preview(self._stroke()) if self.held and self.tool is Tool.LINE else self.bench.cells

    def take(self, tool: Tool) -> None:
        self.drop()
        self.tool = tool

    def choose(self, material: int) -> None:
        self.material = material
        if self.tool is Tool.ERASER:
            self.take(Tool.BRUSH)

    def resize(self, steps: int) -> None:
        if self.tool is not Tool.FILL:
            self._size_steps[self.tool] = min(max(self._size_steps[self.tool] + steps, 0), len(BRUSH_SIZES) - 1)

    def tilt(self, steps: int) -> None:
        self.angle = min(max(self.angle + steps * TILT_STEP, -MAX_ANGLE), MAX_ANGLE)

    def press(self, *, erasing: bool = False) -> bool:
        """This, `drag` and `release` return whether the beaker changed."""
        self.erasing = erasing or self.tool is Tool.ERASER
        if self.tool is Tool.POUR and not erasing:
            self.bench.pour(self.stream)
            return True
        if self.tool is Tool.FILL and not erasing:
            return self.bench.fill(self.point, self.material)
        self.bench.begin_gesture()
        self._anchor = self.point
        return self.drag()

    def drag(self) -> bool:
        """Called each frame, so that a brush held still goes on flowing."""
        if not self.held or self.tool is Tool.LINE:
            return False
        stroke, self._anchor = self._stroke(), self.point
        return self.bench.paint(stroke)

    def release(self) -> bool:
        changed = self.held and self.bench.paint(self._stroke())
        self.drop()
        return changed

    def drop(self) -> None:
        """Ends a gesture and makes no more of it."""
        self._anchor, self.erasing = None, False

    def _stroke(self) -> Stroke:
        return Stroke(AIR if self.erasing else self.material, self._anchor or self.point, self.point, self.brush)
