"""What every scene gets without asking: its text translated, cues from its buttons, a keyboard for its fields."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.BaseButton import BaseButton
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse
from py4godot.classes.LineEdit import LineEdit
from py4godot.classes.Node import Node

from nodes.support.cues import cue
from nodes.support.engine import descendants, on
from nodes.support.inputs import LEFT, is_click
from nodes.support.words import translate_controls

if TYPE_CHECKING:
    from nodes.main.Main import Main

ICON_WIDTH = 50


def outfit(shell: Main, scene: Node) -> None:
    controls = descendants(scene, Control)
    translate_controls(controls)
    for control in controls:
        if isinstance(control, BaseButton):
            _send_cues(control)
        elif isinstance(control, LineEdit):
            _offer_keyboard(shell, control)


def _offer_keyboard(shell: Main, field: LineEdit) -> None:
    picture = shell.get_theme_icon("keyboard", "LineEdit")
    assert picture is not None
    field.set_right_icon(picture)

    def open_on_icon(event: InputEvent) -> None:
        on_icon = isinstance(event, InputEventMouse) and event.get_position().x > field.get_size().x - ICON_WIDTH
        if on_icon and is_click(event, LEFT) and field.is_editable():
            field.accept_event()
            shell.push("keyboard", field)

    on(field.gui_input, open_on_icon)


def _send_cues(button: BaseButton) -> None:
    on(button.pressed, lambda: cue("press", button=str(button.get_name())))
    on(button.mouse_entered, lambda: None if button.is_disabled() else cue("hover"))
