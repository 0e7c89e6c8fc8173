"""Faults that `check` reports, though a game could be played with them."""

import string
from collections.abc import Iterator

from pour_decisions.circuit.content.descriptions import placeholders
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.content.documents import Document
from pour_decisions.content.text import catalogue_path, read_catalogue
from pour_decisions.core.errors import InputError

MAX_WORDS = 15


def checklist_problems(content: CircuitContent) -> Iterator[InputError]:
    folder = catalogue_path(content.data_dir)
    english = read_catalogue(folder)
    for kind, ids in (("card", content.cards), ("circuit_deck", content.decks), ("map", content.maps)):
        for key in (f"{kind}.{name}.{part}" for name in ids for part in ("name", "effect")):
            if key not in english:
                yield InputError(f"the English text '{key}' is missing", folder / "circuit.po")
    document, twins = Document.read(content.data_dir / "circuit" / "cards.yaml"), dict[str, str]()
    for key, cards in (("creatures", content.creatures), ("items", content.items), ("spells", content.spells)):
        for index, card in enumerate(cards.values()):
            effect = english.get(f"card.{card.id}.effect", "")
            if len(effect.split()) > MAX_WORDS:
                yield document.problem(f"the effect text of {card.id} is over {MAX_WORDS} words", key, index)
            for name in _fields(effect):
                if name not in placeholders(card):
                    yield document.problem(f"the text of {card.id} uses {{{name}}}, which the card lacks", key, index)
            if (twin := twins.setdefault(card.model_dump_json(exclude={"id", "cost"}), card.id)) != card.id:
                yield document.problem(f"{card.id} does just what {twin} does", key, index)


def _fields(template: str) -> list[str]:
    try:
        return [name for _, name, _, _ in string.Formatter().parse(template) if name is not None]
    except ValueError:
        return ["an unpaired brace"]
