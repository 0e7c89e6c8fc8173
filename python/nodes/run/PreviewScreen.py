"""The ante ahead: its rounds, its boss and what is new in it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label

from nodes.common.effects import deal, set_opacity
from nodes.run.news import news
from nodes.sound.cues import play
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, on
from nodes.support.timeline import Script
from pour_decisions.content.text import text
from pour_decisions.lab.actions import Action, StartRound
from pour_decisions.lab.events import Event
from pour_decisions.lab.progress import breakthrough_depth
from pour_decisions.lab.tutorial import is_teaching

if TYPE_CHECKING:
    from nodes.common.GlyphRow import GlyphRow
    from nodes.main.Main import Main
    from nodes.run.Bench import Bench
    from nodes.run.Pointer import Pointer
    from nodes.run.TrialCard import TrialCard


@gdclass
class PreviewScreen(Control):
    def _ready(self) -> None:
        self._bench: Bench = child_script(self, "Bench")
        self._trials: Pool[TrialCard] = Pool("run/trial_card", child(self, "Trials", Control), 3, self._prepare)
        self._news: Pool[GlyphRow] = Pool("run/note", child(self, "Novelties", Control), 4)
        self._pointer: Pointer = child_script(self, "Pointer")
        self._news_caption = child(self, "NewsCaption", Label)
        self._breakthrough = child(self, "Breakthrough", Control)
        self._condition = child(self, "Condition", Label)

    def open(self, shell: Main) -> None:
        self._shell = shell
        self._pointer.withdraw()
        for card in self._trials.take(len(shell.game.content.rules.rounds)):
            set_opacity(card, 0)

    def prepare(self) -> Script:
        game = self._shell.game
        yield from self._bench.prepare(self._shell, text("Your next trial"))
        caption, lines = news(game)
        self._news_caption.set_text(caption)
        for row, line in zip(self._news.take(len(lines)), lines, strict=True):
            row.present(*line)
        depth = breakthrough_depth(game.content, game.state)
        self._breakthrough.set_visible(depth is not None)
        self._condition.set_text(
            text("Beat this boss with a chain of {depth} or more to choose a legendary catalyst.", depth=depth)
        )

    def entrance(self) -> Script:
        game = self._shell.game
        if self._leads_to_lessons():
            self.set_visible(False)
            return
        for card, outlook in zip(self._trials.shown, game.ante_outlook(), strict=True):
            yield 0.06
            deal(card)
            play("reveal", step=outlook.index % len(self._trials.shown))
            card.present(game, outlook)
        self._start_button().grab_focus()
        if game.ante == 1 and game.outlook().bosses and self._pointer.is_due(self._shell, "boss"):
            self._pointer.point("boss", self._trials.shown[-1], text("A boss bends one rule"))

    def tick(self, delta: float) -> None:
        self._pointer.tick(delta)
        if self._leads_to_lessons():
            self._shell.act(StartRound())

    def default_focus(self) -> Control | None:
        # A hidden button would keep the focus into the round.
        return None if self._leads_to_lessons() else self._start_button()

    def _start_button(self) -> Control:
        cards = self._trials.shown
        return cards[self._shell.game.state.round_index % len(cards)].start

    def refresh(self) -> None:
        game = self._shell.game
        for card, outlook in zip(self._trials.shown, game.ante_outlook(), strict=True):
            card.present(game, outlook)

    def play(self, action: Action, events: Sequence[Event]) -> Script:
        if isinstance(action, StartRound):
            self._pointer.finish(self._shell)
        else:
            yield from self._bench.play(action, events)

    def rehearse(self, action: Action) -> Script:
        yield from self._bench.rehearse(action)
        yield 0.5

    def handle(self, event: InputEvent) -> bool:
        return self._bench.handle(event)

    def _leads_to_lessons(self) -> bool:
        """A newcomer goes straight to the beaker: targets and bosses would mean nothing yet."""
        return is_teaching(self._shell.game.state) and not self._shell.watching

    def _prepare(self, index: int, card: TrialCard) -> None:
        card.set_name(f"Trial{index + 1}")
        on(card.start.pressed, lambda: self._shell.act(StartRound()))
