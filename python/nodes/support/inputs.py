"""Questions about input events. The actions are listed in storage/settings_controls.py."""

from py4godot.classes.Control import Control
from py4godot.classes.Input import Input
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse
from py4godot.classes.InputEventMouseButton import InputEventMouseButton
from py4godot.classes.InputEventWithModifiers import InputEventWithModifiers
from py4godot.enums.enums import Key, MouseButton

from nodes.support.engine import xy
from nodes.support.gamepad import GAMEPAD, is_repeat

LEFT = MouseButton.MOUSE_BUTTON_LEFT
RIGHT = MouseButton.MOUSE_BUTTON_RIGHT
WHEEL_UP = MouseButton.MOUSE_BUTTON_WHEEL_UP
WHEEL_DOWN = MouseButton.MOUSE_BUTTON_WHEEL_DOWN

_FOCUS_ACTIONS = ("ui_left", "ui_right", "ui_up", "ui_down", "ui_focus_next", "ui_focus_prev")


def pressed(event: InputEvent, action: str, *, repeats: bool = False) -> bool:
    return event.is_action_pressed(action, repeats) and (repeats or not is_repeat(event))


def released(event: InputEvent, action: str) -> bool:
    return event.is_action_released(action)


def held_direction() -> tuple[float, float]:
    """Where the left stick, the D-pad or the arrow keys point, with each part from -1 to 1."""
    down = Input.instance().is_physical_key_pressed
    x, y = down(Key.KEY_RIGHT) - down(Key.KEY_LEFT), down(Key.KEY_DOWN) - down(Key.KEY_UP)
    return (x, y) if x or y else GAMEPAD.direction()


def with_shift(event: InputEvent) -> bool:
    return isinstance(event, InputEventWithModifiers) and event.is_shift_pressed()


def is_click(event: InputEvent, button: int) -> bool:
    return isinstance(event, InputEventMouseButton) and event.get_button_index() == button and event.is_pressed()


def is_release(event: InputEvent, button: int) -> bool:
    return isinstance(event, InputEventMouseButton) and event.get_button_index() == button and not event.is_pressed()


def position_in(control: Control, event: InputEventMouse) -> tuple[float, float]:
    """Where the event happened. By the time that a slow frame handles a click, the pointer may be elsewhere."""
    (x, y), (left, top) = xy(event.get_global_position()), xy(control.get_global_position())
    return x - left, y - top


def moves_focus(event: InputEvent) -> bool:
    return any(pressed(event, action, repeats=True) for action in _FOCUS_ACTIONS)


def tab_step(event: InputEvent) -> int:
    """-1 or 1 to turn a page, and 0 for any other input."""
    return pressed(event, "next_tab") - pressed(event, "previous_tab")
