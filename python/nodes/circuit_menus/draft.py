"""A deck while it is being edited."""

from collections import Counter
from dataclasses import replace

from nodes.circuit_menus.shelf import Shelf
from pour_decisions.content.text import name_of, text
from pour_decisions.storage.circuit_decks import MOST_COPIES, OwnDeck, tidy_name, unused_name


class Draft:
    def __init__(self, shelf: Shelf, deck: OwnDeck) -> None:
        self._shelf, self._rules = shelf, shelf.content.rules.deck
        self.kept = deck
        """As it was opened, or last saved."""
        self.name = deck.name
        self.cards = Counter(deck.cards)

    @property
    def changed(self) -> bool:
        return (tidy_name(self.name), self.cards) != (self.kept.name, Counter(self.kept.cards))

    def add(self, card: str) -> str | None:
        """Returns why not, if it cannot. A deck may grow too large, so that a swap can start with either card."""
        if self.cards[card] >= min(self._rules.copies, MOST_COPIES):
            return text("A deck holds at most {limit} of {card}", limit=self._rules.copies, card=name_of("card", card))
        self.cards[card] += 1
        return None

    def remove(self, card: str) -> bool:
        held = card in self.cards
        self.cards -= Counter([card])
        return held

    def verdict(self) -> tuple[bool, str]:
        """Whether it can be played, and that in words."""
        faults = self._shelf.content.deck_faults(self.cards)
        return not faults, faults[0].message if faults else text("Ready to play")

    def save(self) -> None:
        """A name that is empty or taken gives way to a free one. Raises WriteError."""
        name = unused_name(tidy_name(self.name) or text("My deck"), self._shelf.names(but=self.kept.path))
        self.kept = self._shelf.box.save(replace(self.kept, name=name, cards=dict(self.cards)))
        self.name = name

    def keep_changes(self) -> None:
        """Saves them as another deck, for when the player cannot be asked."""
        if self.changed:
            self.kept = replace(self.kept, path=None)
            self.save()
