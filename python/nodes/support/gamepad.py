"""Turns sticks and triggers into buttons, and repeats a held direction, so that screens treat a pad like keys."""

import math
from collections.abc import Iterator

from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventJoypadButton import InputEventJoypadButton

from nodes.support.engine import counted

BUTTON_INDEX = {
    **{"a": 0, "b": 1, "x": 2, "y": 3, "back": 4, "start": 6, "l3": 7, "r3": 8, "lb": 9, "rb": 10},
    **{"up": 11, "down": 12, "left": 13, "right": 14},
    # Numbers that the engine allows and no pad uses.
    **{"lt": 100, "rt": 101, "rs_left": 102, "rs_right": 103, "rs_up": 104, "rs_down": 105},
}
BUTTON_NAME = {index: name for name, index in BUTTON_INDEX.items()}

# Made-up events are told from real ones by their device.
_FROM_AXIS, _REPEAT = 14, 15
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STICKS = ((0, 1, ""), (2, 3, "rs_"))
_TRIGGERS = {4: "lt", 5: "rt"}
# The gap between the two keeps a trembling stick from pressing again and again.
_PRESS_AT, _RELEASE_AT = 0.55, 0.35
_DEAD_ZONE = 0.2
_FIRST_REPEAT_SECONDS, _SLOWEST_REPEAT_SECONDS, _QUICKEST_REPEAT_SECONDS = 0.35, 0.11, 0.025


def is_repeat(event: InputEvent) -> bool:
    return isinstance(event, InputEventJoypadButton) and event.get_device() == _REPEAT


def button_event(name: str, down: bool, device: int = _FROM_AXIS) -> InputEventJoypadButton:
    event = counted(InputEventJoypadButton)
    event.set_device(device)
    event.set_button_index(BUTTON_INDEX[name])
    event.set_pressed(down)
    return event


class Gamepad:
    def __init__(self) -> None:
        self._axes = [0.0] * 6
        self._pushed: set[str] = set()
        self._dpad: set[str] = set()
        self._repeating: str | None = None
        self._wait = self._interval = 0.0

    def direction(self) -> tuple[float, float]:
        x, y = self._axes[:2]
        if (length := math.hypot(x, y)) > _DEAD_ZONE:
            strength = min((length - _DEAD_ZONE) / (1 - _DEAD_ZONE), 1) / length
            return x * strength, y * strength
        return sum(_DIRECTIONS[name][0] for name in self._dpad), sum(_DIRECTIONS[name][1] for name in self._dpad)

    def move_axis(self, axis: int, value: float) -> list[InputEvent]:
        """The releases and presses that this movement amounts to."""
        if axis >= len(self._axes):
            return []
        self._axes[axis] = value
        before, self._pushed = self._pushed, set(self._now_pushed())
        changes = [(name, False) for name in before - self._pushed] + [(name, True) for name in self._pushed - before]
        return [button_event(name, down) for name, down in changes]

    def note_button(self, event: InputEventJoypadButton) -> None:
        name = BUTTON_NAME.get(event.get_button_index())
        if name not in _DIRECTIONS or is_repeat(event):
            return
        if event.is_pressed():
            self._dpad.add(name)
            self._repeating, self._wait, self._interval = name, _FIRST_REPEAT_SECONDS, _SLOWEST_REPEAT_SECONDS
        else:
            self._dpad.discard(name)
            if self._repeating == name:
                self._repeating = None

    def repeat(self, delta: float) -> InputEvent | None:
        if self._repeating is None:
            return None
        self._wait -= delta
        if self._wait > 0:
            return None
        self._wait = self._interval = max(self._interval * 0.9, _QUICKEST_REPEAT_SECONDS)
        return button_event(self._repeating, True, _REPEAT)

    def let_go(self) -> None:
        """A pad that is unplugged sends no release."""
        self._axes = [0.0] * len(self._axes)
        self._pushed, self._dpad, self._repeating = set(), set(), None

    def _now_pushed(self) -> Iterator[str]:
        for across, along, prefix in _STICKS:
            x, y = self._axes[across], self._axes[along]
            reach = {prefix + name: dx * x + dy * y for name, (dx, dy) in _DIRECTIONS.items()}
            held = [name for name in reach if name in self._pushed and reach[name] > _RELEASE_AT]
            # One direction at a time: a stick is never pushed quite straight.
            if held:
                yield held[0]
            elif reach[furthest := max(reach, key=reach.__getitem__)] > _PRESS_AT:
                yield furthest
        for axis, name in _TRIGGERS.items():
            if self._axes[axis] > (_RELEASE_AT if name in self._pushed else _PRESS_AT):
                yield name


GAMEPAD = Gamepad()
