"""Questions about input events. Keys are bound to actions in project.godot."""

from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouseButton import InputEventMouseButton
from py4godot.enums.enums import MouseButton

LEFT = MouseButton.MOUSE_BUTTON_LEFT
RIGHT = MouseButton.MOUSE_BUTTON_RIGHT
WHEEL_UP = MouseButton.MOUSE_BUTTON_WHEEL_UP
WHEEL_DOWN = MouseButton.MOUSE_BUTTON_WHEEL_DOWN

_FOCUS_ACTIONS = ("ui_left", "ui_right", "ui_up", "ui_down", "ui_focus_next", "ui_focus_prev")


def pressed(event: InputEvent, action: str, *, repeats: bool = False) -> bool:
    return event.is_action_pressed(action, repeats)


def is_click(event: InputEvent, button: int) -> bool:
    return isinstance(event, InputEventMouseButton) and event.get_button_index() == button and event.is_pressed()


def is_release(event: InputEvent, button: int) -> bool:
    return isinstance(event, InputEventMouseButton) and event.get_button_index() == button and not event.is_pressed()


def moves_focus(event: InputEvent) -> bool:
    return any(pressed(event, action, repeats=True) for action in _FOCUS_ACTIONS)
