"""What each round unlocks and sends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.shrine_menus import faces
from nodes.shrine_menus.faces import Fact
from nodes.shrine_menus.parts import Chips, Lines
from nodes.support.cards import Pool
from nodes.support.engine import child, on
from pour_decisions.content.text import text
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.waves import wave_of

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine_menus.RoundColumn import RoundColumn


@gdclass
class TimelineScreen(Control):
    def _ready(self) -> None:
        self._columns: Pool[RoundColumn] = Pool(
            "shrine_menus/round_column", child(self, "Columns", Control), 0, self._wire
        )
        self._round, self._nothing = child(self, "Round", Label), child(self, "Nothing", Label)
        self._news, self._wave = Lines(self, "News"), Chips(self, "Wave", 24, focusable=False)
        on(child(self, "Close", Button).pressed, lambda: self._shell.pop())

    def open(self, shell: Main) -> None:
        self._shell = shell
        game = shell.game_as(ShrineGame)
        self._content, milestones = game.content, game.timeline()
        self._facts: list[list[Fact]] = [[] for _ in range(milestones[-1].round)]
        for milestone in milestones:
            self._facts[milestone.round - 1].append(faces.milestone_fact(game.content, milestone))
        for number, column in enumerate(self._columns.take(len(self._facts)), 1):
            enemies = sum(wave_of(game.content, number).enemies.values())
            column.present(number, game.state.round, enemies, [fact.glyph for fact in self._facts[number - 1]])
        self._first = min(game.state.round, len(self._facts)) - 1
        self._explain(self._first)

    def default_focus(self) -> Control:
        return self._columns.shown[self._first]

    def _wire(self, index: int, column: RoundColumn) -> None:
        on(column.focus_entered, lambda: self._explain(index))
        on(column.mouse_entered, column.grab_focus)

    def _explain(self, index: int) -> None:
        wave = wave_of(self._content, index + 1)
        self._round.set_text(text("Round {round}", round=index + 1))
        self._wave.present(faces.enemy_tokens(self._content, wave.enemies, wave.strength, wave.strength))
        self._news.present(self._facts[index])
        self._nothing.set_visible(not self._facts[index])
