"""Decks: the rules that any deck must keep, and the files of the ready ones."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from pour_decisions.circuit.content.rules import DeckRules
from pour_decisions.content.documents import Document, unknown
from pour_decisions.content.schema import DataFile, Id, fold_keys
from pour_decisions.content.text import name_of, text

CardCounts = Annotated[dict[Id, Annotated[int, Field(ge=0, le=1000)]], BeforeValidator(fold_keys)]


class _DeckFile(DataFile):
    cards: CardCounts = Field(description="Each card's id, and how many copies.")


@dataclass(frozen=True)
class Deck:
    id: str
    cards: tuple[str, ...]
    """One id for each copy."""


@dataclass(frozen=True)
class DeckFault:
    kind: Literal["unknown_card", "too_many_copies", "too_few_cards", "too_many_cards"]
    card: str | None
    found: int
    limit: int
    cause: str
    """In English, for an error about a file or an option."""

    @property
    def message(self) -> str:
        """In the player's language."""
        if self.kind == "unknown_card":
            return text("This game has no card called {card}", card=self.card)
        if self.card:
            return text("A deck holds at most {limit} of {card}", limit=self.limit, card=name_of("card", self.card))
        return text("A deck needs exactly {limit} cards, and this has {found}", limit=self.limit, found=self.found)


def deck_faults(cards: Iterable[str] | Mapping[str, int], known: Collection[str], rules: DeckRules) -> list[DeckFault]:
    counts, faults = Counter(cards), []
    for card, count in counts.items():
        if card not in known:
            faults.append(DeckFault("unknown_card", card, count, 0, unknown("card", card, known)))
        elif count > rules.copies:
            cause = f"the deck has {count} copies of {card}; the most is {rules.copies}"
            faults.append(DeckFault("too_many_copies", card, count, rules.copies, cause))
    if (size := counts.total()) != rules.size:
        cause = f"the deck has {size} cards; it needs exactly {rules.size}"
        few = size < rules.size
        faults.append(DeckFault("too_few_cards" if few else "too_many_cards", None, size, rules.size, cause))
    return faults


def load_deck(path: Path, known: Collection[str], rules: DeckRules) -> Deck:
    """Raises InputError, with the line, for a deck that cannot be played."""
    document = Document.read(path)
    counts = document.bind(_DeckFile).cards
    for fault in deck_faults(counts, known, rules):
        raise document.problem(fault.cause, "cards", fault.card or "")
    return Deck(path.stem.lower(), tuple(Counter(counts).elements()))
