"""The first screen: continue, start a run or quit, beside a beaker that pours by itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.run.demonstration import Demonstration
from nodes.support.engine import child, child_script, on
from pour_decisions.content.text import text
from pour_decisions.lab.game import LabGame

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.run.Kit import Kit
    from nodes.run.RunSummary import RunSummary


@gdclass
class TitleScreen(Control):
    def _ready(self) -> None:
        self._demonstration = Demonstration(self)
        self._summary: RunSummary = child_script(self, "Summary")
        self._held: Kit = child_script(self, "Held")
        self._saved, self._trouble = child(self, "Saved", Control), child(self, "Trouble", Control)
        self._notices, self._record = child(self, "Notices", Label), child(self, "Record", Label)
        self._continue, self._new_run = child(self, "Continue", Button), child(self, "NewRun", Button)
        on(self._continue.pressed, self._resume)
        on(self._new_run.pressed, lambda: self._shell.go("new_run"))
        on(child(self, "Quit", Button).pressed, lambda: self._shell.quit())

    def open(self, shell: Main) -> None:
        self._shell = shell
        self._run = run = shell.player.saved_run(shell.mode)
        self._continue.set_visible(run is not None)
        self._saved.set_visible(run is not None)
        self._new_run.set_theme_type_variation("" if run else "PrimaryButton")
        if run is not None:
            game = cast(LabGame, run.game)
            self._summary.present(game)
            self._held.present_catalysts(game)
        # Taken here, they stay in view; the shell would show each for a few seconds only.
        notices = [text(notice.trouble.value, **notice.values) for notice in shell.player.take_notices()]
        self._trouble.set_visible(bool(notices))
        self._notices.set_text("\n\n".join(notices))
        progress = shell.player.progress(shell.mode.name)
        self._record.set_text(
            text("Runs won: {wins} of {runs}", runs=progress.runs, wins=progress.wins) if progress.runs else ""
        )
        self._demonstration.start(shell)

    def default_focus(self) -> Control:
        return self._new_run if self._run is None else self._continue

    def tick(self, delta: float) -> None:
        self._demonstration.tick(delta)

    def _resume(self) -> None:
        if self._run is not None:
            self._shell.start_run(self._run)
