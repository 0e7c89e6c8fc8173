"""Whose work the game is built on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control

from nodes.support.engine import child, on

if TYPE_CHECKING:
    from nodes.main.Main import Main


@gdclass
class CreditsScreen(Control):
    def _ready(self) -> None:
        self._back = child(self, "Back", Button)
        on(self._back.pressed, lambda: self._shell.go("title"))

    def open(self, shell: Main) -> None:
        self._shell = shell

    def default_focus(self) -> Control:
        return self._back
