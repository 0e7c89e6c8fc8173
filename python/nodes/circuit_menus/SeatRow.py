"""One seat of a new game: who takes it, and with which deck."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit_menus.describe import card_glyph, signature_cards
from nodes.circuit_menus.looks import seat_glyph
from nodes.circuit_menus.shelf import Shelf
from nodes.circuit_menus.starting import NOBODY
from nodes.common.effects import set_opacity
from nodes.support.engine import child, child_script, children
from nodes.support.faces import Glyph
from nodes.support.glyphs import paint_glyph
from pour_decisions.circuit.content.loading import RANDOM
from pour_decisions.circuit.content.rules import MIN_SEATS
from pour_decisions.circuit.state import BOT_NAMES, HUMAN
from pour_decisions.content.text import name_of, text

if TYPE_CHECKING:
    from nodes.settings.Stepper import Stepper


@gdclass
class SeatRow(PanelContainer):
    def _ready(self) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.controller = NOBODY
        self._deck: int | None = None
        self._emblem, self._about = child(self, "Emblem", TextureRect), child(self, "About", Control)
        self._blurb, self._row = child(self, "Blurb", Label), child(self, "Highlights", Control)
        self._highlights = children(self._row, TextureRect)
        self._players: Stepper = child_script(self, "Player")
        self._decks: Stepper = child_script(self, "Deck")
        self._players.on_choose, self._decks.on_choose = self._choose_player, self._choose_deck

    @property
    def deck(self) -> str:
        """As an option of a new game."""
        return RANDOM if self._deck is None else self._shelf.decks[self._deck].option

    def offer(self, shelf: Shelf, controller: str, deck: str) -> None:
        """A deck that is no longer there, or no longer playable, gives way to a random one."""
        self._shelf, self.controller = shelf, controller
        self._deck = next((i for i, found in enumerate(shelf.decks) if found.playable and found.option == deck), None)

    def present(self, seat: int) -> None:
        taken = self.controller != NOBODY
        paint_glyph(self._emblem, seat_glyph(seat))
        set_opacity(self._emblem, 1.0 if taken else 0.2)
        players: dict[object, str] = {NOBODY: text("Empty seat")} if seat >= MIN_SEATS else {}
        players[HUMAN] = text("A person")
        players |= {bot: text("Bot: {name}", name=name_of("circuit_bot", bot)) for bot in BOT_NAMES}
        self._players.present(players, self.controller)
        decks: dict[object, str] = {None: name_of("circuit_deck", RANDOM)}
        decks |= {index: deck.name for index, deck in enumerate(self._shelf.decks) if deck.playable}
        self._decks.present(decks, self._deck)
        self._decks.set_visible(taken)
        self._about.set_visible(taken)
        content, deck = self._shelf.content, None if self._deck is None else self._shelf.decks[self._deck]
        blurb = deck.blurb if deck else text("One of the ready decks, drawn when the game starts.")
        manner = text(f"circuit_bot.{self.controller}.effect") if self.controller in BOT_NAMES else ""
        self._blurb.set_text("\n".join(filter(None, (manner, blurb))))
        self._show_cards([card_glyph(content, card) for card in signature_cards(content, deck.cards)] if deck else [])

    def _show_cards(self, glyphs: Sequence[Glyph]) -> None:
        self._row.set_visible(bool(glyphs))
        for index, picture in enumerate(self._highlights):
            picture.set_visible(index < len(glyphs))
        for picture, glyph in zip(self._highlights, glyphs, strict=False):
            paint_glyph(picture, glyph)

    def _choose_player(self, controller: object) -> None:
        self.controller = str(controller)
        self.on_change()

    def _choose_deck(self, index: object) -> None:
        self._deck = index if isinstance(index, int) else None
        self.on_change()
