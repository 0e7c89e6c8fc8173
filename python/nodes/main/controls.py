"""Where each input goes: to skipping, to the screen on top, or to the shortcuts that all screens share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.BaseButton import BaseButton
from py4godot.classes.Input import Input, MouseMode
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventJoypadButton import InputEventJoypadButton
from py4godot.classes.InputEventJoypadMotion import InputEventJoypadMotion
from py4godot.classes.InputEventKey import InputEventKey
from py4godot.classes.InputEventMouse import InputEventMouse
from py4godot.classes.LineEdit import LineEdit
from py4godot.enums.enums import Key

from nodes.main.input_map import printed_on
from nodes.main.screens import Screen
from nodes.support.cards import tooltip_of
from nodes.support.cues import cue
from nodes.support.engine import input_with_signals, on
from nodes.support.gamepad import GAMEPAD
from nodes.support.inputs import LEFT, is_click, moves_focus, pressed
from nodes.support.prompts import PROMPTS, InUse
from nodes.support.routing import Kind
from nodes.support.settings import SETTINGS

if TYPE_CHECKING:
    from nodes.main.Main import Main

_PLAYSTATION_NAMES = ("ps3", "ps4", "ps5", "dualsense", "dualshock", "playstation")


class Controls:
    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self._tooltip = tooltip_of(shell)
        self._input = Input.instance()
        self._steering = self._in_background = False
        PROMPTS.printed_on = printed_on
        on(shell.window.gui_focus_changed, lambda control: cue("focus") if self._steering else None)
        on(shell.window.focus_exited, lambda: self._set_background(True))
        on(shell.window.focus_entered, lambda: self._set_background(False))
        on(input_with_signals().joy_connection_changed, self._pad_plugged)

    def tick(self, delta: float) -> None:
        self._steering = False
        if (event := GAMEPAD.repeat(delta)) is not None:
            self._shell.window.push_input(event)

    def handle(self, event: InputEvent) -> bool:
        # Unlike keys, a pad is heard by every program at once.
        if self._in_background and isinstance(event, InputEventJoypadMotion | InputEventJoypadButton):
            return True
        if isinstance(event, InputEventJoypadMotion):
            for press in GAMEPAD.move_axis(event.get_axis(), event.get_axis_value()):
                self._input.parse_input_event(press)
            return True
        self._note_device(event)
        self._tooltip.follows_focus = self._steering = not isinstance(event, InputEventMouse) and moves_focus(event)
        top, director = self._shell.screens.top, self._shell.director
        if top is None:
            return False
        if self._switches_fullscreen(event) or self._shell.screens.changing or self._opens_keyboard(event):
            return True
        if director.animating and not self._shell.screens.covered and self._asks_to_skip(event):
            director.skip()
            return True
        return bool(top.call("handle", event)) or (
            not isinstance(event, InputEventMouse) and self._shortcut(top, event)
        )

    def _shortcut(self, top: Screen, event: InputEvent) -> bool:
        shell, route = self._shell, top.route
        if route.kind is Kind.OVERLAY:
            closers = ("ui_cancel", "show_menu", *("show_deck",) * (route.name == "deck"))
            if not any(pressed(event, action) for action in closers):
                return False
            shell.pop()
        elif route.kind is Kind.MENU:
            if route.back is None or not pressed(event, "ui_cancel"):
                return False
            shell.go(route.back)
        elif pressed(event, "show_menu"):
            shell.pause()
        elif pressed(event, "show_deck") and route.mode == "lab":
            shell.push("deck")
        else:
            return False
        return True

    def _switches_fullscreen(self, event: InputEvent) -> bool:
        if not isinstance(event, InputEventKey) or not event.is_pressed() or event.is_echo():
            return False
        key = event.get_physical_keycode()
        if asked := key == Key.KEY_F11 or (key == Key.KEY_ENTER and event.is_alt_pressed()):
            SETTINGS.change(fullscreen=not SETTINGS.now.fullscreen)
        return asked

    def _opens_keyboard(self, event: InputEvent) -> bool:
        if not isinstance(event, InputEventJoypadButton):
            return False
        field = self._shell.window.gui_get_focus_owner()
        if not isinstance(field, LineEdit):
            return False
        # While it is being edited, a field keeps left and right for its caret.
        field.unedit()
        if asked := pressed(event, "ui_accept") and field.is_editable():
            self._shell.push("keyboard", field)
        return asked

    def _asks_to_skip(self, event: InputEvent) -> bool:
        if is_click(event, LEFT):
            return not isinstance(self._shell.window.gui_get_hovered_control(), BaseButton)
        return pressed(event, "ui_accept")

    def _note_device(self, event: InputEvent) -> None:
        if isinstance(event, InputEventJoypadButton):
            GAMEPAD.note_button(event)
            if name := self._input.get_joy_name(event.get_device()).lower():
                PROMPTS.playstation = any(word in name for word in _PLAYSTATION_NAMES)
            self._use("pad")
        elif isinstance(event, InputEventKey):
            self._use("keys")
        elif isinstance(event, InputEventMouse) and (event.is_pressed() or PROMPTS.device == "pad"):
            # Many play with a hand on each, so only a click takes the prompts from the keys.
            self._use("mouse")

    def _use(self, device: InUse) -> None:
        if device != PROMPTS.device:
            PROMPTS.device = device
            self._input.set_mouse_mode(MouseMode.MOUSE_MODE_HIDDEN if device == "pad" else MouseMode.MOUSE_MODE_VISIBLE)
            self._shell.show_prompts()

    def _set_background(self, in_background: bool) -> None:
        self._in_background = in_background
        cue("background" if in_background else "foreground")
        GAMEPAD.let_go()

    def _pad_plugged(self, device: int, connected: bool) -> None:
        GAMEPAD.let_go()
        top = self._shell.screens.top
        if not connected and PROMPTS.device == "pad" and top is not None and top.route.kind is Kind.PHASE:
            self._shell.pause()
