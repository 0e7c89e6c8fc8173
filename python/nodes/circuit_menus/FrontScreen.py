"""The Circuit's front menu, beside its board and either some of its cards or the game in progress."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control

from nodes.circuit_menus.describe import card_face
from nodes.circuit_menus.faces import HAND
from nodes.circuit_menus.starting import content_of, offer_game, quick_options
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, on, vec, xy
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.core.randomness import RandomStream
from pour_decisions.core.seeds import fresh_seed

if TYPE_CHECKING:
    from nodes.circuit_menus.Card import Card
    from nodes.circuit_menus.GameSummary import GameSummary
    from nodes.circuit_menus.MapPreview import MapPreview
    from nodes.main.Main import Main

MENUS = {"NewGame": "circuit_setup", "Decks": "circuit_decks", "History": "circuit_history"}
CARDS_ON_SHOW = 6


@gdclass
class FrontScreen(Control):
    def _ready(self) -> None:
        self._board: MapPreview = child_script(self, "Board")
        self._summary: GameSummary = child_script(self, "Summary")
        self._saved, self._fan = child(self, "Saved", Control), child(self, "Fan", Control)
        self._cards: Pool[Card] = Pool("circuit_menus/card", self._fan, prepare=self._lay_card)
        self._continue, self._quick = child(self, "Continue", Button), child(self, "Quick", Button)
        # Coming back from a menu, the focus returns to its button.
        self._visited: Button | None = None
        on(self._continue.pressed, self._resume)
        on(self._quick.pressed, lambda: offer_game(self._shell, fresh_seed(), quick_options(content_of(self._shell))))
        for name, screen in MENUS.items():
            button = child(self, name, Button)
            on(button.pressed, partial(self._visit, button, screen))
        on(child(self, "Rules", Button).pressed, lambda: self._shell.push("circuit_rules"))
        on(child(self, "Back", Button).pressed, lambda: self._shell.go("title"))

    def open(self, shell: Main) -> None:
        self._shell, content = shell, content_of(shell)
        self._run = run = shell.player.saved_run(shell.mode)
        self._continue.set_visible(run is not None)
        self._saved.set_visible(run is not None)
        self._quick.set_theme_type_variation("" if run else "PrimaryButton")
        if run is None:
            self._board.present(content.maps[content.rules.default_map])
            shown = RandomStream(fresh_seed(), "show").shuffled(content.cards)[:CARDS_ON_SHOW]
        else:
            game, shown = cast(CircuitGame, run.game), []
            self._board.present(game.map)
            self._summary.present(game)
        for card, card_id in zip(self._cards.take(len(shown)), shown, strict=True):
            card.present(card_face(content, card_id))

    def default_focus(self) -> Control:
        return self._visited or (self._quick if self._run is None else self._continue)

    def _visit(self, button: Button, screen: str) -> None:
        self._visited = button
        self._shell.go(screen)

    def _resume(self) -> None:
        if self._run is not None and not self._shell.busy:
            self._shell.start_run(self._run)

    def _lay_card(self, index: int, card: Card) -> None:
        card.make_picture()
        card.set_position(vec(round(index * (xy(self._fan.get_size())[0] - HAND[0]) / (CARDS_ON_SHOW - 1)), 0))
