"""The decks to choose from: the ready ones, and the player's own."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pour_decisions.circuit.content.descriptions import deck_text
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.options import make_options
from pour_decisions.circuit.state import HUMAN
from pour_decisions.content.text import name_of, text
from pour_decisions.storage.circuit_decks import DeckBox, OwnDeck


@dataclass(frozen=True)
class ShelvedDeck:
    name: str
    cards: Mapping[str, int]
    option: str
    """What names it in a new game's options."""
    blurb: str
    playable: bool = True
    own: OwnDeck | None = None


class Shelf:
    """As the player's folder was when it was made."""

    def __init__(self, content: CircuitContent, player_folder: Path) -> None:
        self.content = content
        self.box = DeckBox(player_folder, content.cards)
        own, self.errors = self.box.read()
        ready = [
            ShelvedDeck(name_of("circuit_deck", deck.id), Counter(deck.cards), deck.id, deck_text(deck.id))
            for deck in content.decks.values()
        ]
        self.decks = [*ready, *map(self._shelve, own)]

    def names(self, but: Path | None = None) -> list[str]:
        return [deck.name for deck in self.decks if not (deck.own and deck.own.path == but)]

    def name_of(self, option: str) -> str | None:
        """A game keeps only the cards of a deck of the player's own, so it is known by them while it is unchanged."""
        wanted = sorted(option.split())
        return next((deck.name for deck in self.decks if deck.own and sorted(deck.option.split()) == wanted), None)

    def _shelve(self, deck: OwnDeck) -> ShelvedDeck:
        faults = self.content.deck_faults(deck.cards)
        blurb = faults[0].message if faults else text("A deck of your own")
        option = make_options([(HUMAN, deck.cards)], "")["deck1"]
        return ShelvedDeck(deck.name, deck.cards, option, blurb, not faults, deck)
