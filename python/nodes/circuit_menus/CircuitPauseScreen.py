"""The menu during a game of the Circuit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.common.pausing import PauseMenu
from nodes.support.engine import child, child_script
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.circuit_menus.GameSummary import GameSummary
    from nodes.main.Main import Main


@gdclass
class CircuitPauseScreen(Control):
    def _ready(self) -> None:
        self._summary: GameSummary = child_script(self, "Summary")
        self._note = child(self, "Note", Label)
        self._menu = PauseMenu(self, "Leave", "circuit", {"Rules": "circuit_rules"})

    def open(self, shell: Main) -> None:
        self._menu.open(shell, save_and_leave=text("Save and go to the menu"), leave=text("Back to the menu"))
        self._summary.present(shell.game_as(CircuitGame))
        self._note.set_visible(self._menu.saved)

    def default_focus(self) -> Control:
        return self._menu.resume
