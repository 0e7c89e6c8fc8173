"""Where a vial points, as the mouse, the keys or a gamepad steer it."""

from collections.abc import Callable

from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouseMotion import InputEventMouseMotion

from nodes.sound.cues import play
from nodes.support.inputs import LEFT, RIGHT, WHEEL_DOWN, WHEEL_UP, is_click, is_release, pressed, with_shift
from pour_decisions.content.layouts import WIDTH

COLUMNS_WITH_SHIFT = 6
DEGREES_A_CELL_DRAGGED = 1.6
# A click that slips by fewer cells than this is still a click.
CELLS_TO_START_A_DRAG = 3


def nearest(options: range, value: float) -> int:
    return options[min(max(round((value - options.start) / options.step), 0), len(options) - 1)]


class Aim:
    def __init__(self, on_pour: Callable[[], None]) -> None:
        self._on_pour = on_pour
        self.column, self.angle = WIDTH // 2, 0
        self._columns, self._angles = range(WIDTH), range(1)
        self._pressed_at: int | None = None
        self._dragging = False

    @property
    def holding(self) -> bool:
        return True

    def put_back(self) -> None:
        self._pressed_at = None

    def restart(self, columns: range, angles: range) -> None:
        """With the aims that the rules allow now."""
        self._columns, self._angles = columns, angles
        self.put_back()
        self.point(self.column, 0)

    def point(self, column: float, angle: float) -> None:
        tilted = self.angle
        self.column, self.angle = nearest(self._columns, column), nearest(self._angles, angle)
        if self.angle != tilted and self.holding:
            play("aim", abs(self.angle) // self._angles.step)

    def handle_mouse(self, event: InputEvent, column: int) -> None:
        """Moving aims and the wheel tilts. Pressing fixes the position, dragging tilts, and letting go pours."""
        if isinstance(event, InputEventMouseMotion):
            self._move_pointer(column)
        elif is_click(event, WHEEL_UP) or is_click(event, WHEEL_DOWN):
            self._tilt(1 if is_click(event, WHEEL_UP) else -1)
        elif is_click(event, LEFT):
            self.point(column, self.angle)
            self._pressed_at, self._dragging = column, False
        elif is_click(event, RIGHT):
            self.put_back()
        elif is_release(event, LEFT) and self._pressed_at is not None:
            self._pressed_at = None
            self._on_pour()

    def handle_key(self, event: InputEvent) -> bool:
        for action, step in (("aim_left", -1), ("aim_right", 1)):
            if pressed(event, action, repeats=True):
                self.point(self.column + step * (COLUMNS_WITH_SHIFT if with_shift(event) else 1), self.angle)
                return True
        for action, step in (("tilt_left", -1), ("tilt_right", 1)):
            if pressed(event, action, repeats=True):
                self._tilt(step)
                return True
        if pressed(event, "pour"):
            self._on_pour()
            return True
        # Arrows that no longer aim must not carry the focus off either.
        return any(pressed(event, f"ui_{side}", repeats=True) for side in ("left", "right", "up", "down"))

    def _move_pointer(self, column: int) -> None:
        if self._pressed_at is None:
            self.point(column, self.angle)
        elif self._dragging or abs(column - self._pressed_at) >= CELLS_TO_START_A_DRAG:
            self._dragging = True
            self.point(self.column, (column - self._pressed_at) * DEGREES_A_CELL_DRAGGED)

    def _tilt(self, steps: int) -> None:
        self.point(self.column, self.angle + steps * self._angles.step)
