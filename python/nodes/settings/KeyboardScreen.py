"""An on-screen keyboard, which fills in a text field for a gamepad or a mouse."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventKey import InputEventKey
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit

from nodes.main.input_map import binding_of
from nodes.support.cues import cue
from nodes.support.engine import child, children, on
from nodes.support.prompts import PROMPTS
from pour_decisions.content.text import text
from pour_decisions.storage.settings_controls import Device

if TYPE_CHECKING:
    from nodes.main.Main import Main

LONGEST_TEXT = 120


@gdclass
class KeyboardScreen(Control):
    def _ready(self) -> None:
        self._purpose, self._shown, self._hint = (child(self, name, Label) for name in ("Purpose", "Typed", "Hint"))
        self._keys = children(child(self, "Keys", Control), Button)
        self._typed = ""
        for key in self._keys:
            on(key.pressed, partial(self._press, key))
        jobs = {
            "Case": self._switch_case,
            "Space": lambda: self._add(" "),
            "Delete": self._delete,
            "Clear": lambda: self._show(""),
            "Cancel": lambda: self._shell.pop(),
            "Done": self._finish,
        }
        for name, job in jobs.items():
            on(child(self, name, Button).pressed, job)
        self._shortcuts = {
            (Device.KEYS, "backspace"): self._delete,
            (Device.PAD, "x"): self._delete,
            (Device.PAD, "y"): jobs["Space"],
            (Device.PAD, "lb"): self._switch_case,
            (Device.PAD, "start"): self._finish,
        }

    def open(self, shell: Main, field: LineEdit | None = None) -> None:
        self._shell, self._field = shell, field
        self._room = (0 if field is None else field.get_max_length()) or LONGEST_TEXT
        self._purpose.set_text("" if field is None else field.get_placeholder())
        self._show("" if field is None else field.get_text())
        self.prompts_changed()

    def default_focus(self) -> Control:
        return self._keys[len(self._keys) // 4]

    def prompts_changed(self) -> None:
        x, y, start = (PROMPTS.name_of(Device.PAD, button) for button in ("x", "y", "start"))
        hint = text("{delete}: delete   {space}: space   {done}: done", delete=x, space=y, done=start)
        self._hint.set_text(hint if PROMPTS.device == "pad" else "")

    def handle(self, event: InputEvent) -> bool:
        if not event.is_pressed() or (binding := binding_of(event)) is None:
            return False
        if binding in self._shortcuts:
            cue("key")
            self._shortcuts[binding]()
        elif isinstance(event, InputEventKey) and (letter := chr(event.get_unicode())).isprintable():
            self._add(letter)
        else:
            return False
        return True

    def _press(self, key: Button) -> None:
        self._add(key.get_text())

    def _add(self, letter: str) -> None:
        if len(self._typed) < self._room:
            self._show(self._typed + letter)
        else:
            cue("refusal")

    def _delete(self) -> None:
        self._show(self._typed[:-1])

    def _switch_case(self) -> None:
        for key in self._keys:
            key.set_text(key.get_text().swapcase())

    def _show(self, typed: str) -> None:
        self._typed = typed
        self._shown.set_text(f"{typed}|")

    def _finish(self) -> None:
        self._shell.pop()
        if self._field is not None:
            self._field.set_text(self._typed)
            for signal in ("text_changed", "text_submitted"):
                self._field.call_deferred("emit_signal", signal, self._typed)
