"""The first screen: the way to every other, beside a beaker that pours by itself."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.run.career import career_of, record_line
from nodes.run.demonstration import Demonstration
from nodes.run.starting import offer_tutorial
from nodes.support.engine import child, child_script, on
from pour_decisions.career.discoveries import CODEX_KINDS
from pour_decisions.content.text import phrase, text
from pour_decisions.lab.game import LabGame

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.run.Kit import Kit
    from nodes.run.ResearchBar import ResearchBar
    from nodes.run.RunSummary import RunSummary

MENUS = {
    "Circuit": "circuit",
    "Shrine": "shrine",
    "Sandbox": "sandbox",
    "Codex": "codex",
    "Achievements": "achievements",
    "History": "history",
    "Credits": "credits",
}
"""The screen that each button leads to. A button whose screen does not exist is hidden."""
_OTHER_MODES = {
    "circuit": (phrase("The Circuit: a board game"), phrase("Continue the Circuit")),
    "shrine": (phrase("The Shrine: a castle defence"), phrase("Continue the Shrine")),
}


@gdclass
class TitleScreen(Control):
    def _ready(self) -> None:
        self._demonstration = Demonstration(self)
        self._summary: RunSummary = child_script(self, "Summary")
        self._held: Kit = child_script(self, "Held")
        self._research: ResearchBar = child_script(self, "Research")
        self._career, self._codex_news, self._achievement_news = (
            child(self, name, Control) for name in ("Career", "CodexNew", "AchievementsNew")
        )
        # Coming back from a menu, the focus returns to its button.
        self._visiting: str | None = None
        self._visited: str | None = None
        self._saved, self._trouble = child(self, "Saved", Control), child(self, "Trouble", Control)
        self._notices, self._record = child(self, "Notices", Label), child(self, "Record", Label)
        self._continue, self._new_run = child(self, "Continue", Button), child(self, "NewRun", Button)
        on(self._continue.pressed, self._resume)
        on(self._new_run.pressed, self._start)
        on(child(self, "Tutorial", Button).pressed, lambda: offer_tutorial(self._shell))
        on(child(self, "Settings", Button).pressed, lambda: self._shell.push("settings"))
        self._menus = {screen: child(self, name, Button) for name, screen in MENUS.items()}
        for screen, button in self._menus.items():
            on(button.pressed, partial(self._visit, screen))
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
        for screen, button in self._menus.items():
            button.set_visible(shell.has_screen(screen))
        for mode, (fresh, saved) in _OTHER_MODES.items():
            self._menus[mode].set_text(text(saved if shell.player.has_save(mode) else fresh))
        self._present_career()
        self._demonstration.start(shell)

    def default_focus(self) -> Control:
        if self._visited is not None:
            return self._menus[self._visited]
        return self._new_run if self._run is None else self._continue

    def tick(self, delta: float) -> None:
        self._demonstration.tick(delta)

    def close(self) -> None:
        self._visited, self._visiting = self._visiting, None

    def _present_career(self) -> None:
        shell, career = self._shell, career_of(self._shell)
        self._research.present(shell)
        self._record.set_text(record_line(shell))
        self._career.set_visible(not self._is_newcomer() and not self._trouble.is_visible())
        self._codex_news.set_visible(any(kind in career.unread for kind in CODEX_KINDS))
        self._achievement_news.set_visible("achievement" in career.unread)

    def _is_newcomer(self) -> bool:
        return not self._shell.player.progress(self._shell.mode.name).runs

    def _visit(self, screen: str) -> None:
        self._visiting = screen
        self._shell.go(screen)

    def _start(self) -> None:
        if self._is_newcomer() and not career_of(self._shell).everything_unlocked:
            offer_tutorial(self._shell)
        else:
            self._shell.go("new_run")

    def _resume(self) -> None:
        if self._run is not None:
            self._shell.start_run(self._run)
