"""What a card shop, a spell circle or a card gift has on offer, laid over the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.painting import show_glyph
from nodes.circuit.question import Option
from nodes.circuit_menus import looks
from nodes.circuit_menus.describe import card_face
from nodes.circuit_menus.faces import LARGE
from nodes.support.cards import Pool
from nodes.support.engine import child, colour
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import Phase

if TYPE_CHECKING:
    from nodes.circuit.Choice import Choice
    from nodes.circuit.pointing import Pointing
    from nodes.circuit_menus.Card import Card


@gdclass
class Stall(Control):
    def connect_to(self, pointing: Pointing) -> None:
        def prepare(slot: int, card: Card) -> None:
            card.set_name(f"Offer{slot + 1}")
            card.fit(LARGE)
            pointing.watch(card, "offers", slot)

        row = child(self, "Row", Control)
        self.offers: Pool[Card] = Pool("circuit_menus/card", row, prepare=prepare)
        self.kinds: Pool[Choice] = Pool("circuit/choice", row, prepare=pointing.watch_choice)
        self._title, self._icon = child(self, "Title", Label), child(self, "Icon", TextureRect)

    def present(self, game: CircuitGame, kinds: Sequence[Option] = ()) -> None:
        glyph, offers = looks.tile_glyph(game.phase), game.state.offers
        show_glyph(self._icon, glyph)
        self._title.set_text(looks.tile_name(game.phase))
        self._title.set_self_modulate(colour(glyph.colour))
        for slot, card in enumerate(self.offers.take(len(offers))):
            price = game.offer_price(slot) if game.phase is Phase.CARD_BUY else None
            card.present(card_face(game.content, offers[slot]), game.offer_refusal(slot) or "", price)
            card.show_chosen(False)
        for choice, option in zip(self.kinds.take(len(kinds)), kinds, strict=True):
            choice.present(option)
