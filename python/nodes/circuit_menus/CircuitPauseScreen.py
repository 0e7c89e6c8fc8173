"""The menu during a game of the Circuit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.DisplayServer import DisplayServer
from py4godot.classes.Label import Label

from nodes.support.engine import child, child_script, on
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
        self._resume, self._leave, self._quit = (child(self, name, Button) for name in ("Resume", "Leave", "Quit"))
        on(self._resume.pressed, lambda: self._shell.pop())
        on(self._leave.pressed, lambda: self._shell.go("circuit"))
        on(self._quit.pressed, lambda: self._shell.quit())
        on(child(self, "Rules", Button).pressed, lambda: self._shell.push("circuit_rules"))
        on(child(self, "Settings", Button).pressed, lambda: self._shell.push("settings"))
        on(child(self, "CopySeed", Button).pressed, self._copy_seed)

    def open(self, shell: Main) -> None:
        self._shell, game = shell, shell.game_as(CircuitGame)
        saved = not (shell.watching or game.over)
        self._summary.present(game)
        self._leave.set_visible(not shell.unattended)
        leave = text("Stop watching") if shell.watching else text("Back to the menu")
        self._leave.set_text(text("Save and go to the menu") if saved else leave)
        self._quit.set_text(text("Save and quit the game") if saved else text("Quit the game"))
        self._note.set_visible(saved)

    def default_focus(self) -> Control:
        return self._resume

    def _copy_seed(self) -> None:
        DisplayServer.instance().clipboard_set(self._shell.game_as(CircuitGame).state.seed)
        self._shell.notify(text("Seed copied"))
