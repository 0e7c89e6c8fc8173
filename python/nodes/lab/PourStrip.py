"""The round's latest pours, under the tally. Pointing at one shows its tally, and pressing it opens the history."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.HBoxContainer import HBoxContainer

from nodes.support.cards import Pool
from nodes.support.engine import on
from pour_decisions.lab.game import LabGame

if TYPE_CHECKING:
    from nodes.lab.PourEntry import PourEntry

MOST_ENTRIES = 3


@gdclass
class PourStrip(HBoxContainer):
    def _ready(self) -> None:
        self.on_point: Callable[[int | None], None] = lambda place: None
        self.on_open: Callable[[int], None] = lambda place: None
        self._first = 0
        self._entries: Pool[PourEntry] = Pool("lab/pour_chip", self, MOST_ENTRIES, self._prepare)

    def present(self, game: LabGame) -> None:
        history = game.state.current_round.history
        self._first = max(len(history) - MOST_ENTRIES, 0)
        # The rules of two bosses leave the tally no room to spare.
        self.set_visible(bool(history) and len(game.outlook().bosses) < 2)
        for entry, log in zip(self._entries.take(len(history) - self._first), history[self._first :], strict=True):
            entry.present(game.content.chemistry, log)

    def _prepare(self, index: int, entry: PourEntry) -> None:
        entry.set_name(f"Past{index + 1}")
        for signal in (entry.mouse_entered, entry.focus_entered):
            on(signal, lambda: self.on_point(self._first + index))
        for signal in (entry.mouse_exited, entry.focus_exited):
            on(signal, lambda: self.on_point(None))
        on(entry.pressed, lambda: self.on_open(self._first + index))
