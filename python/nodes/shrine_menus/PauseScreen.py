"""The menu during a run of the Shrine."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.DisplayServer import DisplayServer

from nodes.run.questions import Question
from nodes.support.engine import child, child_script, on
from pour_decisions.content.text import text
from pour_decisions.shrine.actions import Surrender
from pour_decisions.shrine.game import ShrineGame

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine_menus.Summary import Summary

_OVERLAYS = {"Skills": "shrine_skills", "Timeline": "shrine_timeline", "Guide": "shrine_guide", "Settings": "settings"}


@gdclass
class PauseScreen(Control):
    def _ready(self) -> None:
        self._summary: Summary = child_script(self, "Summary")
        self._note = child(self, "Note", Control)
        self._resume, self._give_up, self._to_menu, self._quit = (
            child(self, name, Button) for name in ("Resume", "GiveUp", "ToMenu", "Quit")
        )
        on(self._resume.pressed, lambda: self._shell.pop())
        on(self._give_up.pressed, self._offer_to_give_up)
        on(self._to_menu.pressed, lambda: self._shell.go("shrine"))
        on(self._quit.pressed, lambda: self._shell.quit())
        on(child(self, "CopySeed", Button).pressed, self._copy_seed)
        for name, overlay in _OVERLAYS.items():
            on(child(self, name, Button).pressed, partial(self._show, overlay))

    def open(self, shell: Main) -> None:
        self._shell = shell
        game = shell.game_as(ShrineGame)
        saved = not (shell.watching or game.over)
        self._summary.present(game)
        # With the victory there to be claimed, giving up could only be a slip.
        self._give_up.set_disabled(not saved or game.can_claim_victory)
        self._to_menu.set_visible(not shell.unattended)
        leave = text("Stop watching") if shell.watching else text("Quit to the menu")
        self._to_menu.set_text(text("Save and quit to the menu") if saved else leave)
        self._quit.set_text(text("Save and quit the game") if saved else text("Quit the game"))
        self._note.set_visible(saved)

    def default_focus(self) -> Control:
        return self._resume

    def applied(self, action: object, events: Sequence[object]) -> None:
        if isinstance(action, Surrender):
            self._shell.screens.pop_all()
        else:
            self.open(self._shell)

    def _show(self, overlay: str) -> None:
        self._shell.push(overlay)

    def _offer_to_give_up(self) -> None:
        shell = self._shell
        fate = text(
            "It ends as a defeat. Points that it pays: {points}.", points=f"{shell.game_as(ShrineGame).points:,}"
        )
        shell.push(
            "confirm", Question(text("Give up this run?"), fate, text("Give up"), lambda: shell.send(Surrender()))
        )

    def _copy_seed(self) -> None:
        DisplayServer.instance().clipboard_set(self._shell.game_as(ShrineGame).state.seed)
        self._shell.notify(text("Seed copied"))
