"""The ways on from a run that is over."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.HBoxContainer import HBoxContainer

from nodes.run.starting import begin_run
from nodes.support.engine import child, on
from pour_decisions.core.seeds import fresh_seed

if TYPE_CHECKING:
    from nodes.main.Main import Main


@gdclass
class PlayAgain(HBoxContainer):
    def _ready(self) -> None:
        self.first = child(self, "Replay", Button)
        on(self.first.pressed, lambda: self._restart(fresh_seed()))
        on(child(self, "SameSeed", Button).pressed, lambda: self._restart(self._shell.current.recording.seed))
        on(child(self, "NewRun", Button).pressed, lambda: self._leave("new_run"))
        on(child(self, "ToTitle", Button).pressed, lambda: self._leave("title"))

    def open(self, shell: Main) -> None:
        self._shell = shell

    def _leave(self, menu: str) -> None:
        if not self._shell.busy:
            self._shell.go(menu)

    def _restart(self, seed: str) -> None:
        self._shell.run(begin_run(self._shell, seed, self._shell.current.recording.options))
