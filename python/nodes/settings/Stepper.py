"""One of a few values: left and right step through them, and a press takes the next."""

from collections.abc import Callable, Mapping

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.InputEvent import InputEvent

from nodes.support.cues import cue
from nodes.support.engine import child, on
from nodes.support.inputs import pressed


@gdclass
class Stepper(Button):
    def _ready(self) -> None:
        self.on_choose: Callable[[object], None] = lambda value: None
        self._values: list[object] = []
        self._index = 0
        self._less, self._more = child(self, "Less", Button), child(self, "More", Button)
        on(self._less.pressed, lambda: self._step(-1))
        on(self._more.pressed, lambda: self._step(1))
        on(self.pressed, lambda: self.on_choose(self._values[(self._index + 1) % len(self._values)]))
        on(self.gui_input, self._steer)

    def present(self, names: Mapping[object, str], chosen: object) -> None:
        self._values = list(names)
        self._index = self._values.index(chosen)
        self.set_text(names[chosen])
        self._less.set_disabled(self._index == 0)
        self._more.set_disabled(self._index == len(names) - 1)

    def _steer(self, event: InputEvent) -> None:
        for action, step in (("ui_left", -1), ("ui_right", 1)):
            if pressed(event, action, repeats=True):
                self.accept_event()
                cue("slider")
                self._step(step)

    def _step(self, step: int) -> None:
        if 0 <= self._index + step < len(self._values):
            self.on_choose(self._values[self._index + step])
