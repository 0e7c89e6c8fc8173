"""The end of a game: who won, the standings, and how the totals moved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label

from nodes.circuit_menus.describe import seat_name
from nodes.circuit_menus.looks import SEAT_COLOURS
from nodes.circuit_menus.shelf import Shelf
from nodes.circuit_menus.starting import offer_game
from nodes.common.effects import burst, count_up
from nodes.sound.cues import play
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, colour, on
from nodes.support.inputs import pressed
from nodes.support.motion import punch
from nodes.support.timeline import Script
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import HUMAN
from pour_decisions.content.text import text
from pour_decisions.core.seeds import fresh_seed

if TYPE_CHECKING:
    from nodes.circuit_menus.Chart import Chart
    from nodes.circuit_menus.ResultRow import ResultRow
    from nodes.main.Main import Main

# Whoever was tapping to hurry the last turn must not start the next game unawares.
DEAF_SECONDS = 1.5


@gdclass
class ResultScreen(Control):
    def _ready(self) -> None:
        self._rows: Pool[ResultRow] = Pool("circuit_menus/result_row", child(self, "Rows", Control))
        self._chart: Chart = child_script(self, "Chart")
        self._heading, self._how = child(self, "Heading", Label), child(self, "How", Label)
        self._crown, self._confetti = child(self, "Crown", Control), child(self, "Confetti", CPUParticles2D)
        self._again, self._leave, self._new_game = (child(self, name, Button) for name in ("Again", "Leave", "NewGame"))
        on(self._again.pressed, lambda: offer_game(self._shell, fresh_seed(), self._shell.current.recording.options))
        on(self._new_game.pressed, lambda: self._shell.go("circuit_setup"))
        on(self._leave.pressed, lambda: self._shell.go("circuit"))

    def open(self, shell: Main) -> None:
        self._shell, game = shell, shell.game_as(CircuitGame)
        self._deaf_for = DEAF_SECONDS
        state, ranking, goal = game.state, game.ranking(), game.content.rules.goal
        winner = ranking[0]
        controllers = [player.controller for player in state.players]
        self._happy = controllers[winner] == HUMAN or HUMAN not in controllers
        self._heading.set_text(text("{player} wins!", player=seat_name(controllers[winner], winner)))
        for part in (self._heading, self._crown):
            part.set_self_modulate(colour(SEAT_COLOURS[winner]))
        if game.wealth(winner).total >= goal and state.players[winner].tile in game.map.checkpoints:
            self._how.set_text(text("Reached a checkpoint with the goal met, in round {round}.", round=state.round))
        else:
            self._how.set_text(text("The richest after {rounds} rounds.", rounds=state.round))
        shelf, options = Shelf(game.content, shell.player.folder), shell.current.recording.options
        for place, (row, seat) in enumerate(zip(self._rows.take(len(ranking)), ranking, strict=True), start=1):
            row.present(game, seat, place, shelf.name_of(options.get(f"deck{seat + 1}", "")))
        self._chart.present(list(zip(*state.total_history, strict=True)), goal)
        for button in (self._again, self._new_game):
            button.set_visible(not shell.watching)

    def entrance(self) -> Script:
        play("win" if self._happy else "loss")
        punch(self._crown, 1.5, 0.2, 0.9)
        if self._happy:
            burst(self._confetti)
        yield from count_up(self._count_to, 0.9)

    def tick(self, delta: float) -> None:
        self._deaf_for -= delta

    def handle(self, event: InputEvent) -> bool:
        return self._deaf_for > 0 and pressed(event, "ui_accept")

    def default_focus(self) -> Control:
        return self._leave if self._shell.watching else self._again

    def _count_to(self, share: float) -> None:
        for row in self._rows.shown:
            row.count_to(share)
