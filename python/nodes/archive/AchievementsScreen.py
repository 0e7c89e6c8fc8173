"""Every achievement, and the way to unlock everything instead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.ScrollContainer import ScrollContainer

from nodes.common.questions import Question
from nodes.run.career import career_of, lab_keeper, mark_read
from nodes.support.cards import Pool
from nodes.support.engine import child, on
from nodes.support.timeline import Script
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.archive.AwardCard import AwardCard
    from nodes.main.Main import Main

USUAL_CARDS = 30


@gdclass
class AchievementsScreen(Control):
    def _ready(self) -> None:
        self._cards: Pool[AwardCard] = Pool(
            "archive/award_card", child(self, "Cards", Control), USUAL_CARDS, self._prepare
        )
        self._grid = child(self, "Grid", ScrollContainer)
        self._status = child(self, "Status", Label)
        self._back, self._unlock_all = child(self, "Back", Button), child(self, "UnlockAll", Button)
        on(self._back.pressed, lambda: self._shell.go("title"))
        on(self._unlock_all.pressed, self._ask)

    def open(self, shell: Main) -> None:
        self._shell = shell

    def prepare(self) -> Script:
        keeper, career = lab_keeper(self._shell), career_of(self._shell)
        for count, achievement in enumerate(keeper.achievements.values(), start=1):
            self._cards.take(count)[-1].present(achievement, keeper.content, career)
            if count % 4 == 0:
                yield None
        earned = [name for name in keeper.achievements if career.has("achievement", name)]
        self._status.set_text(
            text("Everything is unlocked, so achievements are off for this profile.")
            if career.everything_unlocked
            else text("{count} of {total} earned", count=len(earned), total=len(keeper.achievements))
        )
        self._unlock_all.set_visible(not career.everything_unlocked)
        mark_read(self._shell, "achievement", earned)

    def entrance(self) -> Script:
        # The first card took the focus before it had a place, and dragged the list with it.
        yield None
        self._grid.set_v_scroll(0)

    def default_focus(self) -> Control:
        return self._cards.shown[0]

    def _ask(self) -> None:
        consequences = text(
            "Every deck, beaker, material, catalyst and stake opens at once, and the codex is filled in.\n\n"
            "This profile can then earn no more achievements. It cannot be undone."
        )
        question = Question(
            text("Unlock everything?"), consequences, text("Unlock everything"), self._unlock_everything
        )
        self._shell.push("confirm", question)

    def _unlock_everything(self) -> None:
        shell = self._shell

        def unlock() -> Script:
            yield from shell.work(lambda: shell.player.unlock_everything(shell.mode))
            shell.go("achievements")

        shell.run(unlock())

    def _prepare(self, index: int, card: AwardCard) -> None:
        card.set_name(f"Award{index + 1}")
