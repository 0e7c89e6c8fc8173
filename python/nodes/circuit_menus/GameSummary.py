"""Where a game stands: its map, its round and each player's total."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.circuit_menus.describe import seat_name
from nodes.support.cards import Pool
from nodes.support.engine import child
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.content.text import name_of, text

if TYPE_CHECKING:
    from nodes.circuit_menus.Standing import Standing


@gdclass
class GameSummary(VBoxContainer):
    def _ready(self) -> None:
        self._map, self._round = child(self, "Map", Label), child(self, "Round", Label)
        self._rows: Pool[Standing] = Pool("circuit_menus/standing", child(self, "Standings", Control))

    def present(self, game: CircuitGame) -> None:
        state = game.state
        self._map.set_text(name_of("map", state.map_id))
        self._round.set_text(text("Round {round} of {rounds}", round=state.round, rounds=game.content.rules.max_rounds))
        for row, seat in zip(self._rows.take(len(state.players)), game.ranking(), strict=True):
            row.present(seat, seat_name(state.players[seat].controller, seat), game.wealth(seat).total)
