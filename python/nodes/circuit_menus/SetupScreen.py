"""Seats, decks, a map and a seed for a new game. It starts from the last game's choices, but never its seed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.LineEdit import LineEdit

from nodes.circuit_menus.shelf import Shelf
from nodes.circuit_menus.starting import NOBODY, content_of, offer_game, quick_options
from nodes.support.engine import child, child_script, on
from pour_decisions.circuit.content.descriptions import map_text
from pour_decisions.circuit.content.loading import RANDOM
from pour_decisions.circuit.content.rules import MAX_SEATS, MIN_SEATS
from pour_decisions.circuit.options import make_options
from pour_decisions.circuit.state import BOT_NAMES, HUMAN
from pour_decisions.content.text import name_of, text
from pour_decisions.core.game import Options
from pour_decisions.core.seeds import typed_or_fresh

if TYPE_CHECKING:
    from nodes.circuit_menus.MapPreview import MapPreview
    from nodes.circuit_menus.SeatRow import SeatRow
    from nodes.main.Main import Main
    from nodes.settings.Stepper import Stepper


@gdclass
class SetupScreen(Control):
    def _ready(self) -> None:
        self._seats: list[SeatRow] = [child_script(self, f"Seat{seat + 1}") for seat in range(MAX_SEATS)]
        self._board: MapPreview = child_script(self, "Board")
        self._maps: Stepper = child_script(self, "MapChooser")
        self._blurb, self._goal = child(self, "MapBlurb", Label), child(self, "Goal", Label)
        self._seed, self._begin = child(self, "Seed", LineEdit), child(self, "Begin", Button)
        self._map = ""
        self._maps.on_choose = self._choose_map
        for row in self._seats:
            row.on_change = self._present_seats
        on(self._seed.text_submitted, lambda typed: self._begin.grab_focus())
        on(self._begin.pressed, self._start)
        on(child(self, "Back", Button).pressed, lambda: self._shell.go("circuit"))

    def open(self, shell: Main) -> None:
        self._shell, self._content = shell, content_of(shell)
        # A visit to the decks keeps the choices.
        options, rules = self._options() if self._map else self._last_options(), self._content.rules
        shelf, controllers = Shelf(self._content, shell.player.folder), options.get("seats", "").split(",")
        for seat, row in enumerate(self._seats):
            controller = controllers[seat] if seat < len(controllers) else NOBODY
            known = controller in (HUMAN, *BOT_NAMES)
            row.offer(
                shelf,
                controller if known else HUMAN if seat < MIN_SEATS else NOBODY,
                options.get(f"deck{seat + 1}", RANDOM),
            )
        self._present_seats()
        self._choose_map(options["map"] if options.get("map") in self._content.maps else rules.default_map)
        self._seed.set_text("")
        self._goal.set_text(text("Reach a checkpoint with {goal} total magic to win.", goal=f"{rules.goal:,}"))

    def default_focus(self) -> Control:
        return self._begin

    def _last_options(self) -> Options:
        player, mode = self._shell.player, self._shell.mode
        if saved := player.saved_run(mode):
            return saved.recording.options
        return next((past.options for past in player.history(mode)), quick_options(self._content))

    def _options(self) -> Options:
        return make_options([(row.controller, row.deck) for row in self._seats if row.controller != NOBODY], self._map)

    def _present_seats(self) -> None:
        """Empty seats close up, so each row shows the emblem that it will have in the game."""
        taken = [row for row in self._seats if row.controller != NOBODY]
        for seat, row in enumerate((*taken, *(row for row in self._seats if row.controller == NOBODY))):
            row.present(seat)

    def _choose_map(self, map_id: object) -> None:
        self._map = str(map_id)
        maps = sorted(self._content.maps.values(), key=lambda board: len(board.tiles))
        self._maps.present({board.id: name_of("map", board.id) for board in maps}, self._map)
        self._board.present(self._content.maps[self._map])
        self._blurb.set_text(map_text(self._map))

    def _start(self) -> None:
        offer_game(self._shell, typed_or_fresh(self._seed.get_text()), self._options())
