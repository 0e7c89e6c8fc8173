"""Moves the tool over the beaker and works it, by mouse, keys or gamepad."""

from __future__ import annotations

from collections.abc import Callable

from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse
from py4godot.enums.enums import MouseButton

from nodes.common.placement import CELL
from nodes.sound.cues import play
from nodes.support.engine import on
from nodes.support.inputs import (
    LEFT,
    RIGHT,
    WHEEL_DOWN,
    WHEEL_UP,
    held_direction,
    is_click,
    is_release,
    position_in,
    pressed,
    released,
)
from nodes.support.prompts import PROMPTS
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.sandbox.framing import Framing
from pour_decisions.sandbox.toolbox import Tool, Toolbox

_NUDGES = {"ui_left": (-1, 0), "ui_right": (1, 0), "ui_up": (0, -1), "ui_down": (0, 1)}
# A tap moves one cell. Held for longer than this, the cursor glides, and gathers speed.
_GLIDE_AFTER_SECONDS = 0.14
_CELLS_A_SECOND, _QUICKENING, _FASTEST = 22, 110, 85


class Pointer:
    def __init__(self, canvas: Control, grid: Control, tools: Toolbox, pick: Callable[[int], None]) -> None:
        """`canvas` takes the input, and reaches a little beyond `grid`. `pick` hears of a middle click's material."""
        self._canvas, self._grid, self._tools, self._pick = canvas, grid, tools, pick
        self.framing = Framing(tools.bench.cells.shape)
        self.moves = 0
        self._hovered = False
        self._place = (WIDTH / 2, HEIGHT / 5)
        self._steered_for = 0.0
        on(canvas.mouse_entered, lambda: setattr(self, "_hovered", True))
        on(canvas.mouse_exited, lambda: setattr(self, "_hovered", False))
        on(canvas.focus_exited, tools.drop)
        self._go(*self._place)

    @property
    def on_beaker(self) -> bool:
        focused = self._canvas.has_focus() and PROMPTS.device != "mouse"
        return self._tools.held or focused or (self._hovered and PROMPTS.device != "pad")

    def reframe(self) -> None:
        """The beaker may have been replaced by one of another size."""
        if (shape := self._tools.bench.scene.cells.shape) != (self.framing.height, self.framing.width):
            self.framing = Framing(shape)
            self._tools.drop()
            self._go(*self._place)

    def handle(self, event: InputEvent) -> bool:
        self.reframe()
        if isinstance(event, InputEventMouse):
            return self._handle_mouse(event)
        if not self._canvas.has_focus():
            return False
        if pressed(event, "paint") or pressed(event, "erase"):
            self._sound(self._tools.press(erasing=not pressed(event, "paint")))
        elif released(event, "paint") or released(event, "erase"):
            self._sound(self._tools.release())
        elif action := next((action for action in _NUDGES if pressed(event, action, repeats=True)), None):
            self._steer(*_NUDGES[action], first=pressed(event, action))
        else:
            return False
        return True

    def tick(self, delta: float) -> None:
        self.reframe()
        across, down = held_direction() if self._canvas.has_focus() else (0, 0)
        self._steered_for = self._steered_for + delta if across or down else 0.0
        if (gliding := self._steered_for - _GLIDE_AFTER_SECONDS) > 0:
            reach = delta * min(_CELLS_A_SECOND + _QUICKENING * gliding, _FASTEST)
            self._go(self._place[0] + across * reach, self._place[1] + down * reach * (not self._tilts))
        self._sound(self._tools.drag())

    @property
    def _tilts(self) -> bool:
        return self._tools.tool is Tool.POUR and not self._tools.held

    def _steer(self, across: int, down: int, *, first: bool) -> None:
        if down and self._tilts:
            self._tilt(-down)
        elif first:
            self._go(self._place[0] + across * self.framing.zoom, self._place[1] + down * self.framing.zoom)

    def _handle_mouse(self, event: InputEventMouse) -> bool:
        tools, (x, y) = self._tools, position_in(self._grid, event)
        over = self._canvas.get_global_rect().has_point(event.get_global_position())
        if over or tools.held:
            self._go(x / CELL, y / CELL)
        if tools.held and (is_release(event, LEFT) or is_release(event, RIGHT)):
            self._sound(tools.release())
        elif not over:
            return False
        elif is_click(event, LEFT) or is_click(event, RIGHT):
            self._canvas.grab_focus()
            self._sound(tools.press(erasing=is_click(event, RIGHT)))
        elif is_click(event, MouseButton.MOUSE_BUTTON_MIDDLE):
            self._pick(int(tools.bench.cells[tools.point[::-1]]))
        elif steps := is_click(event, WHEEL_UP) - is_click(event, WHEEL_DOWN):
            if self._tilts:
                self._tilt(steps)
            else:
                tools.resize(steps)
                play("ui.tick")
        else:
            return False
        return True

    def _tilt(self, steps: int) -> None:
        self._tools.tilt(steps)
        self.moves += 1
        play("aim")

    def _go(self, column: float, row: float) -> None:
        self._place = (min(max(column, 0), WIDTH - 0.5), min(max(row, 0), HEIGHT - 0.5))
        before, self._tools.point = self._tools.point, self.framing.inward(*self._place)
        self.moves += before != self._tools.point

    def _sound(self, changed: bool) -> None:
        pan = self._place[0] / WIDTH * 2 - 1
        if changed and self._tools.erasing:
            play("erase", pan=pan)
        elif changed and self._tools.tool is not Tool.POUR:
            play("paint", pan=pan)
