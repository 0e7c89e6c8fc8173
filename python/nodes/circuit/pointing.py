"""Tells which option a control stands for, when it is pointed at or pressed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from py4godot.classes.Button import Button

from nodes.circuit.question import Option, Question
from nodes.support.engine import on

if TYPE_CHECKING:
    from nodes.circuit.Choice import Choice

Group = Literal["cards", "offers", "choices", "tiles", "seats", "go_on", "other"]


class Pointing:
    def __init__(self, on_point: Callable[[Option | None], None], on_press: Callable[[Option], None]) -> None:
        self._on_point, self._on_press = on_point, on_press
        self.question: Question | None = None

    def watch(self, button: Button, group: Group, index: int | Callable[[], int] = 0) -> None:
        def option() -> Option | None:
            return self._option(group, index if isinstance(index, int) else index())

        def press() -> None:
            if (found := option()) is not None:
                self._on_press(found)

        on(button.pressed, press)
        on(button.mouse_entered, lambda: self._on_point(option()))
        on(button.focus_entered, lambda: self._on_point(option()))
        for signal in (button.mouse_exited, button.focus_exited):
            on(signal, lambda: self._on_point(None))

    def watch_choice(self, index: int, choice: Choice) -> None:
        choice.set_name(f"Choice{index + 1}")
        self.watch(choice, "choices", index)

    def _option(self, group: Group, index: int) -> Option | None:
        options = None if self.question is None else getattr(self.question, group)
        if options is None or isinstance(options, Option):
            return options
        found: Option | None = (dict(enumerate(options)) if isinstance(options, tuple) else options).get(index)
        return found
