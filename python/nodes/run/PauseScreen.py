"""The menu during a run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.DisplayServer import DisplayServer
from py4godot.classes.Label import Label

from nodes.support.engine import child, child_script, on
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.run.RunSummary import RunSummary


@gdclass
class PauseScreen(Control):
    def _ready(self) -> None:
        self._summary: RunSummary = child_script(self, "Summary")
        self._note = child(self, "Note", Label)
        self._resume, self._to_title, self._quit = (child(self, name, Button) for name in ("Resume", "ToTitle", "Quit"))
        on(self._resume.pressed, lambda: self._shell.pop())
        on(self._to_title.pressed, lambda: self._shell.go("title"))
        on(self._quit.pressed, lambda: self._shell.quit())
        on(child(self, "ShowDeck", Button).pressed, lambda: self._shell.push("deck"))
        on(child(self, "Settings", Button).pressed, lambda: self._shell.push("settings"))
        on(child(self, "CopySeed", Button).pressed, self._copy_seed)

    def open(self, shell: Main) -> None:
        self._shell = shell
        saved = not (shell.watching or shell.game.over)
        self._summary.present(shell.game)
        self._to_title.set_visible(not shell.unattended)
        leave = text("Stop watching") if shell.watching else text("Quit to title")
        self._to_title.set_text(text("Save and quit to title") if saved else leave)
        self._quit.set_text(text("Save and quit the game") if saved else text("Quit the game"))
        self._note.set_text(text("The run is saved after every action.") if saved else "")

    def default_focus(self) -> Control:
        return self._resume

    def _copy_seed(self) -> None:
        DisplayServer.instance().clipboard_set(self._shell.game.state.seed)
        self._shell.notify(text("Seed copied"))
