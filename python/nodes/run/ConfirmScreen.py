"""Asks before something that cannot be undone. The focus starts on the harmless answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.common.questions import Question
from nodes.run.starting import replacing
from nodes.support.engine import child, child_script, on
from nodes.support.timeline import Script

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.run.RunSummary import RunSummary

# The second half of the double click that asked must not answer.
DEAF_SECONDS = 0.35


@gdclass
class ConfirmScreen(Control):
    def _ready(self) -> None:
        self._summary: RunSummary = child_script(self, "Summary")
        self._well = child(self, "Well", Control)
        self._heading, self._text = child(self, "Heading", Label), child(self, "Text", Label)
        self._keep, self._proceed = child(self, "Keep", Button), child(self, "Proceed", Button)
        on(self._keep.pressed, lambda: self._shell.pop())
        on(self._proceed.pressed, self._agree)

    def open(self, shell: Main, question: Question | None = None) -> None:
        self._shell = shell
        self._question = question = question or replacing(shell.game, lambda: None)
        self._heading.set_text(question.heading)
        self._text.set_text(question.consequences)
        self._proceed.set_text(question.verb)
        self._proceed.set("theme_type_variation", "DangerButton" if question.is_loss else "BlueButton")
        self._proceed.set_disabled(True)
        self._well.set_visible(question.at_stake is not None)
        if question.at_stake is not None:
            self._summary.present(question.at_stake)

    def entrance(self) -> Script:
        yield DEAF_SECONDS
        self._proceed.set_disabled(False)

    def default_focus(self) -> Control:
        return self._keep

    def _agree(self) -> None:
        self._shell.pop()
        self._question.proceed()
