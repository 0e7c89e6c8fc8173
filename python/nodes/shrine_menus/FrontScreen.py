"""The way into the Shrine: the saved run, a new one, upgrades and past runs."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.DisplayServer import DisplayServer
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit

from nodes.common.questions import Question
from nodes.shrine_menus.past_games import record_line
from nodes.shrine_menus.starting import offer_run, shrine_keeper
from nodes.support.engine import child, child_script, on
from nodes.support.motion import punch
from nodes.support.timeline import Script
from pour_decisions.content.text import text
from pour_decisions.core.errors import InputError
from pour_decisions.core.seeds import typed_or_fresh
from pour_decisions.shrine.game import ShrineGame

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine_menus.Landscape import Landscape
    from nodes.shrine_menus.Summary import Summary


@gdclass
class FrontScreen(Control):
    def _ready(self) -> None:
        self._landscape: Landscape = child_script(self, "Landscape")
        self._summary: Summary = child_script(self, "Summary")
        self._saved, self._trouble, self._career, self._affordable = (
            child(self, name, Control) for name in ("Saved", "Trouble", "Career", "Affordable")
        )
        self._continue, self._new_run, self._retry = (
            child(self, name, Button) for name in ("Continue", "NewRun", "Retry")
        )
        self._seed = child(self, "Seed", LineEdit)
        # Coming back from a menu, the focus returns to its button.
        self._visiting: Button | None = None
        self._visited: Button | None = None
        for name, screen in (("Upgrades", "shrine_upgrades"), ("History", "shrine_history")):
            button = child(self, name, Button)
            on(button.pressed, partial(self._visit, button, screen))
        on(self._continue.pressed, self._resume)
        on(self._new_run.pressed, self._start)
        on(self._seed.text_submitted, lambda typed: self._new_run.grab_focus())
        on(self._retry.pressed, self._try_again)
        on(child(self, "CopyPath", Button).pressed, self._copy_path)
        on(child(self, "Recover", Button).pressed, self._offer_backup)
        on(child(self, "Guide", Button).pressed, lambda: self._shell.push("shrine_guide"))
        on(child(self, "ToTitle", Button).pressed, lambda: self._shell.go("title"))

    def open(self, shell: Main) -> None:
        self._shell = shell
        self._seed.set_text("")
        self._landscape.night()
        self._present_career()

    def prepare(self) -> Script:
        yield from self._read_save()

    def default_focus(self) -> Control:
        if self._visited is not None:
            return self._visited
        return next(
            button
            for button in (self._retry, self._continue, self._new_run)
            if button.is_visible_in_tree() or button is self._new_run
        )

    def close(self) -> None:
        self._visited, self._visiting = self._visiting, None

    def _read_save(self) -> Script:
        """From the file each time, since the player may have edited it."""
        shell = self._shell
        run, notices = yield from shell.work(lambda: (shell.player.reload_run(shell.mode), shell.player.take_notices()))
        self._problem = problem = shell.player.save_problem(shell.mode)
        for notice in notices:
            # The panel says this one, and for as long as it holds.
            if problem is None or notice.problem is not problem:
                shell.toast.say_notice(notice)
        self._continue.set_visible(run is not None)
        self._saved.set_visible(run is not None)
        self._trouble.set_visible(problem is not None)
        self._new_run.set_theme_type_variation("" if run or problem else "PrimaryButton")
        if run is not None:
            self._summary.present(cast(ShrineGame, run.game))
        if problem is not None:
            self._present_problem(problem)

    def _present_problem(self, problem: InputError) -> None:
        name = problem.path.name if problem.path else ""
        place = text("{file}, line {line}", file=name, line=problem.line) if problem.line else name
        for label, words in (("Place", place), ("Cause", problem.cause), ("File", str(problem.path or ""))):
            child(self, label, Label).set_text(words)

    def _present_career(self) -> None:
        shell, keeper = self._shell, shrine_keeper(self._shell)
        career = shell.player.career(shell.mode)
        self._career.set_visible(bool(shell.player.history(shell.mode) or keeper.points(career)))
        child(self, "Points", Label).set_text(f"{keeper.points(career):,}")
        child(self, "Record", Label).set_text(record_line(shell))
        self._affordable.set_visible(any(not keeper.refusal(career, upgrade) for upgrade in keeper.content.upgrades))

    def _try_again(self) -> None:
        self._shell.run(self._retrying())

    def _retrying(self) -> Script:
        yield from self._read_save()
        self._visited = None
        if self._problem is not None:
            punch(self._trouble, 1.04)
            self._shell.toast.say(text("The save still has an error"), "refusal")
        self.default_focus().grab_focus()

    def _offer_backup(self) -> None:
        def recover() -> None:
            self._shell.run(self._recovering())

        fate = text("It is the save before the last. The file that cannot be loaded is kept under another name.")
        self._shell.push("confirm", Question(text("Go on from the backup?"), fate, text("Use the backup"), recover))

    def _recovering(self) -> Script:
        shell = self._shell
        if (yield from shell.work(lambda: shell.player.recover_run(shell.mode))) is None:
            shell.toast.say(text("There is no backup that can be loaded"), "refusal")
        self._visited = None
        yield from self._read_save()

    def _resume(self) -> None:
        self._shell.run(self._resuming())

    def _resuming(self) -> Script:
        shell = self._shell
        yield from self._read_save()
        if (run := shell.player.saved_run(shell.mode)) is not None:
            shell.start_run(run)

    def _copy_path(self) -> None:
        DisplayServer.instance().clipboard_set(child(self, "File", Label).get_text())
        self._shell.notify(text("Path copied"))

    def _visit(self, button: Button, screen: str) -> None:
        self._visiting = button
        self._shell.go(screen)

    def _start(self) -> None:
        offer_run(self._shell, typed_or_fresh(self._seed.get_text()))
