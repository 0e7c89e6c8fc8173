"""The way from a round's result back to its pours, to watch one again or save it as a GIF."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent

from nodes.support.engine import child, on
from nodes.support.inputs import pressed

if TYPE_CHECKING:
    from nodes.main.Main import Main


class Rewatch:
    """A scene's `%Rewatch` button."""

    def __init__(self, screen: Control) -> None:
        self._button = child(screen, "Rewatch", Button)
        on(self._button.pressed, lambda: self._shell.push("pours"))

    def open(self, shell: Main) -> None:
        self._shell = shell
        self._button.set_visible(shell.has_screen("pours"))

    def handle(self, event: InputEvent) -> bool:
        if wanted := pressed(event, "show_history") and self._button.is_visible_in_tree():
            self._shell.push("pours")
        return wanted
