"""The ways on from a run that is over."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.HBoxContainer import HBoxContainer

from nodes.support.engine import child, on
from pour_decisions.core.seeds import fresh_seed

if TYPE_CHECKING:
    from nodes.main.Main import Main

CHOICES = ("deck", "beaker", "stake")


@gdclass
class PlayAgain(HBoxContainer):
    def _ready(self) -> None:
        self.first = child(self, "Replay", Button)
        on(self.first.pressed, self._play_afresh)
        on(child(self, "SameSeed", Button).pressed, self._repeat)
        on(child(self, "NewRun", Button).pressed, lambda: self._leave("new_run"))
        on(child(self, "ToTitle", Button).pressed, lambda: self._leave("title"))

    def open(self, shell: Main) -> None:
        self._shell = shell

    def _leave(self, menu: str) -> None:
        if self._may_leave():
            self._shell.go(menu)

    def _play_afresh(self) -> None:
        """The same choices, with whatever has been unlocked since."""
        chosen = self._shell.current.recording.options
        if self._may_leave():
            self._shell.begin_run(fresh_seed(), {name: chosen[name] for name in CHOICES if name in chosen})

    def _repeat(self) -> None:
        recording = self._shell.current.recording
        if self._may_leave():
            self._shell.begin_run(recording.seed, recording.options)

    def _may_leave(self) -> bool:
        """A click during the ceremony hurries it, so that no unlock goes unseen."""
        if self._shell.director.animating:
            self._shell.director.skip()
        return not self._shell.busy
