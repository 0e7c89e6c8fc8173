"""A playtest's three questions. They come before the defeat screen, which would give the first one away."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventKey import InputEventKey
from py4godot.classes.LineEdit import LineEdit

from nodes.support.engine import child, children, icon, on
from nodes.support.inputs import pressed

if TYPE_CHECKING:
    from nodes.main.Main import Main

# Someone who is still pressing to skip the last tally must not answer by accident.
DEAF_SECONDS = 0.7


@gdclass
class QuestionsScreen(Control):
    def _ready(self) -> None:
        self._loss = child(self, "Loss", Control)
        self._causes = children(child(self, "Causes", Control), Button)
        self._fields = [child(self, name, LineEdit) for name in ("HowLost", "BestMoment", "Unclear")]
        for button in self._causes:
            on(button.toggled, lambda chosen, button=button: _mark(button, chosen))
        done = child(self, "Done", Button)
        for field, following in zip(self._fields, (*self._fields[1:], done), strict=True):
            on(field.text_submitted, lambda words, following=following: following.grab_focus())
        on(done.pressed, lambda: self._shell.pop())
        on(child(self, "Skip", Button).pressed, self._skip)

    def open(self, shell: Main, lost: bool = True, answer: Callable[..., None] | None = None) -> None:
        self._shell, self._lost, self._answer = shell, lost, answer
        self._deaf_until = monotonic() + DEAF_SECONDS * (answer is not None)
        self._loss.set_visible(lost)
        for button in self._causes:
            button.set_pressed(False)
        for field in self._fields:
            field.set_text("")

    def default_focus(self) -> Control:
        return self._causes[0] if self._lost else self._fields[1]

    def handle(self, event: InputEvent) -> bool:
        if monotonic() < self._deaf_until:
            return event.is_pressed()
        typing = next((field for field in self._fields if field.is_editing()), None)
        if typing is None or not any(pressed(event, action) for action in ("ui_up", "ui_down", "ui_cancel")):
            return False
        # Up and down then move on as from any control, and cancelling ends only the typing.
        typing.unedit()
        return isinstance(event, InputEventKey) and pressed(event, "ui_cancel")

    def close(self) -> None:
        """However the screen is left, even by quitting, what was said is kept."""
        cause = next((str(button.get_meta("cause")) for button in self._causes if button.is_pressed()), None)
        words = [field.get_text().strip() for field in self._fields]
        if self._answer is not None and (cause or any(words)):
            self._answer(cause, *words)

    def _skip(self) -> None:
        self._answer = None
        self._shell.pop()


def _mark(button: Button, chosen: bool) -> None:
    button.set_theme_type_variation("BlueButton" if chosen else "")
    button.set("icon", icon("ui/check") if chosen else None)
