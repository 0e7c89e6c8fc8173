"""One of several named things, with a button at each side and a dot for each."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import partial

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.support import palette
from nodes.support.engine import child, children, colour, icon, on
from nodes.support.motion import punch


@gdclass
class Chooser(VBoxContainer):
    def _ready(self) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.chosen = self._opened = 0
        self._untried: Collection[int] = ()
        self._names: Sequence[str] = ()
        self._name = child(self, "Name", Label)
        self._dots = children(child(self, "Dots", Control), TextureRect)
        for name, step in (("Previous", -1), ("Next", 1)):
            on(child(self, name, Button).pressed, partial(self._turn, step))

    def offer(self, names: Sequence[str], chosen: int, opened: int, untried: Collection[int] = ()) -> None:
        """Only the first `opened` can be played. The `untried` among them get a star."""
        self._names, self.chosen, self._opened, self._untried = names, chosen, opened, untried
        self._name.set_text(names[chosen])
        for index, dot in enumerate(self._dots):
            dot.set_visible(index < len(names))
            dot.set_texture(icon("ui/lock" if index >= opened else "ui/star" if index in untried else "ui/chips"))
            dot.set_self_modulate(colour(palette.MONEY if index == chosen else palette.UNLIT))

    def _turn(self, step: int) -> None:
        self.offer(self._names, (self.chosen + step) % len(self._names), self._opened, self._untried)
        punch(self._name, 1.12)
        self.on_change()
