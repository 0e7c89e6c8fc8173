"""The decks that a player builds for the Circuit, one file each. A file that will not open is never touched."""

import itertools
import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from pour_decisions.content.documents import unknown
from pour_decisions.content.schema import Id, fold_keys
from pour_decisions.content.text_files import read_text
from pour_decisions.core.errors import InputError
from pour_decisions.storage import disk
from pour_decisions.storage.formats import StoredFormat
from pour_decisions.storage.yaml_text import Quoted, to_yaml

LONGEST_NAME = 24
MOST_COPIES = 99
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_SUFFIXES = (".yaml", ".yml")


def tidy_name(typed: str) -> str:
    """One line, with single spaces and no control characters."""
    return " ".join(_CONTROLS.sub(" ", typed).split())


_Tidied = BeforeValidator(lambda value: tidy_name(value) if isinstance(value, str) else value)


class _DeckFile(StoredFormat):
    FORMAT: ClassVar[str] = "circuit_deck"
    VERSION: ClassVar[int] = 1

    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), _Tidied]
    cards: Annotated[dict[Id, Annotated[int, Field(ge=0, le=MOST_COPIES)]], BeforeValidator(fold_keys)]


@dataclass(frozen=True)
class OwnDeck:
    """It need not be playable yet."""

    name: str
    cards: Mapping[str, int]
    path: Path | None = None
    source: str = ""
    """The text of its file, when that was read or written."""


def read_deck(path: Path, known_cards: Collection[str]) -> OwnDeck:
    file, document = _DeckFile.read(path)
    for card in file.cards:
        if card not in known_cards:
            raise document.problem(unknown("card", card, known_cards), "cards", card)
    return OwnDeck(file.name, {card: copies for card, copies in file.cards.items() if copies}, path, document.text)


def deck_text(deck: OwnDeck) -> str:
    """A card a line, so that it is easy to edit and an error's line means something."""
    lines = [f"  {card}: {copies}\n" for card, copies in sorted(deck.cards.items())]
    heading = to_yaml({**_DeckFile.header(), "name": Quoted(deck.name)})
    return heading + ("cards:\n" + "".join(lines) if lines else "cards: {}\n")


def unused_name(wanted: str, taken: Collection[str]) -> str:
    """`wanted`, or else that with the first free number."""
    used = {name.casefold() for name in taken}
    endings = itertools.chain([""], (f" {number}" for number in itertools.count(2)))
    names = (tidy_name(wanted)[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(name for name in names if name.casefold() not in used)


class DeckBox:
    """Files are numbered, so a deck's name never becomes a path."""

    def __init__(self, player_folder: Path, known_cards: Collection[str]) -> None:
        self.folder = player_folder / "decks"
        self._known_cards = known_cards

    def read(self) -> tuple[list[OwnDeck], list[InputError]]:
        """The decks by name, and an error for each file that will not open."""
        decks, errors = [], []
        try:
            paths = sorted(self.folder.iterdir())
        except FileNotFoundError:
            paths = []
        except OSError as error:
            return [], [InputError(f"cannot read the folder: {error.strerror}", self.folder)]
        for path in paths:
            if path.suffix.lower() in _SUFFIXES and not path.name.startswith("."):
                try:
                    decks.append(read_deck(path, self._known_cards))
                except InputError as error:
                    errors.append(error)
        return sorted(decks, key=lambda deck: deck.name.casefold()), errors

    def save(self, deck: OwnDeck) -> OwnDeck:
        """If its file was edited since it was read, that stays, and the deck gets a new one. Raises WriteError."""
        path = deck.path if deck.path and self._is_unchanged(deck.path, deck.source) else self._free_path()
        text = deck_text(deck)
        disk.write_atomically(path, text)
        return replace(deck, path=path, source=text)

    def delete(self, deck: OwnDeck) -> None:
        if deck.path is not None:
            disk.remove(deck.path)

    def _free_path(self) -> Path:
        paths = (self.folder / f"deck-{number}.yaml" for number in itertools.count(1))
        return next(path for path in paths if not os.path.lexists(path))

    @staticmethod
    def _is_unchanged(path: Path, source: str) -> bool:
        try:
            return read_text(path) == source
        except InputError:
            return False
