"""The menu during a run of the Shrine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control

from nodes.common.pausing import PauseMenu
from nodes.common.questions import Question
from nodes.support.engine import child, child_script, on
from pour_decisions.content.text import text
from pour_decisions.shrine.actions import Surrender
from pour_decisions.shrine.game import ShrineGame

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine_menus.Summary import Summary

_OVERLAYS = {"Skills": "shrine_skills", "Timeline": "shrine_timeline", "Guide": "shrine_guide"}


@gdclass
class PauseScreen(Control):
    def _ready(self) -> None:
        self._summary: Summary = child_script(self, "Summary")
        self._note = child(self, "Note", Control)
        self._menu = PauseMenu(self, "ToMenu", "shrine", _OVERLAYS)
        self._give_up = child(self, "GiveUp", Button)
        on(self._give_up.pressed, self._offer_to_give_up)

    def open(self, shell: Main) -> None:
        self._shell, game = shell, shell.game_as(ShrineGame)
        self._menu.open(shell, save_and_leave=text("Save and quit to the menu"), leave=text("Quit to the menu"))
        self._summary.present(game)
        # With the victory there to be claimed, giving up could only be a slip.
        self._give_up.set_disabled(not self._menu.saved or game.can_claim_victory)
        self._note.set_visible(self._menu.saved)

    def default_focus(self) -> Control:
        return self._menu.resume

    def applied(self, action: object, events: Sequence[object]) -> None:
        if isinstance(action, Surrender):
            self._shell.screens.pop_all()
        else:
            self.open(self._shell)

    def _offer_to_give_up(self) -> None:
        shell = self._shell
        fate = text(
            "It ends as a defeat. Points that it pays: {points}.", points=f"{shell.game_as(ShrineGame).points:,}"
        )
        shell.push(
            "confirm", Question(text("Give up this run?"), fate, text("Give up"), lambda: shell.send(Surrender()))
        )
