"""The menu during a run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.common.pausing import PauseMenu
from nodes.support.engine import child, child_script
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.run.RunSummary import RunSummary


@gdclass
class PauseScreen(Control):
    def _ready(self) -> None:
        self._summary: RunSummary = child_script(self, "Summary")
        self._note = child(self, "Note", Label)
        self._menu = PauseMenu(self, "ToTitle", "title", {"ShowDeck": "deck"})

    def open(self, shell: Main) -> None:
        self._menu.open(shell, save_and_leave=text("Save and quit to title"), leave=text("Quit to title"))
        self._summary.present(shell.game)
        self._note.set_text(text("The run is saved after every action.") if self._menu.saved else "")

    def default_focus(self) -> Control:
        return self._menu.resume
