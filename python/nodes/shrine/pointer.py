"""Where on the field the player is pointing, by mouse, keys or gamepad, and the camera's controls."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control
from py4godot.classes.Input import Input
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse
from py4godot.classes.InputEventMouseButton import InputEventMouseButton
from py4godot.enums.enums import MouseButton

from nodes.shrine.land import Point, Tile, on_field
from nodes.support.engine import on, xy
from nodes.support.gamepad import GAMEPAD
from nodes.support.inputs import WHEEL_DOWN, WHEEL_UP, pressed
from nodes.support.prompts import PROMPTS
from nodes.support.settings import SETTINGS

if TYPE_CHECKING:
    from nodes.shrine.FieldView import FieldView

SIDES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
MIDDLE = MouseButton.MOUSE_BUTTON_MIDDLE
LOOK_PIXELS_PER_SECOND = 700
# The cursor is kept within this share of the window.
_CURSOR_ROOM = 0.55
# A press that has moved less than this many pixels is a click.
_SLACK = 6


class Pointer:
    def __init__(self, surface: Control, field: Control, view: FieldView, button: Callable[[int, bool], None]) -> None:
        """`surface` takes the mouse and `field` the focus. `button` hears of each mouse button, down or up."""
        self._field, self._view, self._button = field, view, button
        self._input = Input.instance()
        self._pixel: Point | None = None
        self._cursor: Tile = (0, 0)
        self.by_mouse = True
        self._clicked = False
        """Whoever builds with the mouse expects the direction keys to move the camera, and not a cursor."""
        self.panning_buttons: tuple[int, ...] = (MIDDLE,)
        self.panned = 0.0
        self.held: set[int] = set()
        on(surface.gui_input, self._mouse)
        on(surface.mouse_exited, self._left)

    @property
    def tile(self) -> Tile | None:
        """None while the mouse is on a panel, or the focus is."""
        if not self.by_mouse:
            return self._cursor if self._field.has_focus() else None
        return None if self._pixel is None else self._view.land.pick(*self._view.lens.to_field(self._pixel))

    @property
    def dragged(self) -> bool:
        return self.panned > _SLACK

    def put(self, tile: Tile) -> None:
        self._cursor = on_field(*tile)

    def use_keys(self) -> None:
        if self.by_mouse:
            self._cursor, self.by_mouse = self.tile or self._cursor, False

    def note_device(self) -> None:
        if PROMPTS.device == "pad":
            self._clicked = False
        if not self._clicked:
            self.use_keys()

    def takes_up_keys(self) -> bool:
        """Whether the player has only now left the mouse for the cursor."""
        clicked, self._clicked = self._clicked, False
        self.use_keys()
        return clicked

    def let_go(self) -> None:
        self.held.clear()

    def direction(self, verb: str) -> Point:
        """Where the `field` or the `look` controls are held, with each part from -1 to 1."""
        buttons = SETTINGS.now.buttons
        if verb == "field" and all(buttons[f"field_{side}"] == (side,) for side in SIDES):
            # Only this reading of the stick has every angle.
            x, y = GAMEPAD.direction()
            if x or y:
                return x, y
        down = [step for side, step in SIDES.items() if self._input.is_action_pressed(f"{verb}_{side}")]
        x, y = sum(step[0] for step in down), sum(step[1] for step in down)
        length = math.hypot(x, y) or 1
        return x / length, y / length

    def zooms(self, event: InputEvent) -> bool:
        steps = pressed(event, "zoom_in", repeats=True) - pressed(event, "zoom_out", repeats=True)
        if steps:
            self._view.lens.zoom_by(steps)
        return bool(steps)

    def step_of(self, event: InputEvent) -> Tile | None:
        return next((step for side, step in SIDES.items() if pressed(event, f"field_{side}", repeats=True)), None)

    def move_by(self, step: Tile) -> None:
        if self._clicked:
            return
        self.put((self._cursor[0] + step[0], self._cursor[1] + step[1]))
        self._view.lens.keep_in_view(self._view.land.centre(self._cursor), _CURSOR_ROOM)

    def look_around(self, delta: float) -> None:
        """The cursor is drawn along, so that it is never left out of view."""
        (across, down), lens = self.direction("look"), self._view.lens
        if self._clicked and not (across or down):
            across, down = self.direction("field")
        if across or down:
            lens.pan(across * delta * LOOK_PIXELS_PER_SECOND, down * delta * LOOK_PIXELS_PER_SECOND)
            x, y = (
                min(max(part, middle - reach), middle + reach)
                for part, middle, span in zip(self._cursor, lens.centre, lens.window, strict=True)
                for reach in (_CURSOR_ROOM * span / 2 / lens.zoom,)
            )
            self._cursor = on_field(x, y)

    def _left(self) -> None:
        if not self.held:
            self._pixel = None

    def _mouse(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventMouse):
            return
        was, now, lens = self._pixel, xy(event.get_position()), self._view.lens
        self._pixel, self.by_mouse = now, True
        if not isinstance(event, InputEventMouseButton):
            if was is not None and self.held.intersection(self.panning_buttons):
                self.panned += math.dist(was, now)
                lens.pan(was[0] - now[0], was[1] - now[1])
            return
        button, down = int(event.get_button_index()), event.is_pressed()
        if button in (WHEEL_UP, WHEEL_DOWN):
            lens.zoom_by(down * (1 if button == WHEEL_UP else -1), lens.to_field(now))
        elif down:
            self.held.add(button)
            self.panned, self._clicked = 0.0, True
            self._button(button, True)
        elif button in self.held:
            self.held.remove(button)
            self._button(button, False)
