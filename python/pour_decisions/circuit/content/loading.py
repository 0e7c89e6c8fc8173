"""Everything in data/circuit/, read and cross-checked."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path

from pour_decisions.circuit.content.beakers import Beakers, Cup, beaker_problems
from pour_decisions.circuit.content.cards import CARD_KINDS, Card, CardsFile, Creature, Item, Spell
from pour_decisions.circuit.content.decks import Deck, DeckFault, deck_faults, load_deck
from pour_decisions.circuit.content.maps import Map, load_map
from pour_decisions.circuit.content.rules import Rules
from pour_decisions.content.chemistry import Chemistry, load_chemistry
from pour_decisions.content.documents import Document, unknown
from pour_decisions.content.schema import by_id
from pour_decisions.core.errors import InputError
from pour_decisions.core.hashing import stable_hash
from pour_decisions.core.paths import default_data_dir
from pour_decisions.sand.tables import Tables

RANDOM, CUSTOM = "random", "custom"
"""No ready deck may have these ids: one asks for any ready deck, and the other names a list of cards."""


@dataclass(frozen=True, eq=False)
class CircuitContent:
    """Each mapping is by id, in the files' order. `descriptions` has the names and effect texts."""

    data_dir: Path
    chemistry: Chemistry
    rules: Rules
    creatures: dict[str, Creature]
    items: dict[str, Item]
    spells: dict[str, Spell]
    decks: dict[str, Deck]
    maps: dict[str, Map]
    beakers: Beakers

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {**self.creatures, **self.items, **self.spells}

    @cached_property
    def cups(self) -> dict[str, Cup]:
        return by_id(self.beakers.cups)

    @cached_property
    def tables(self) -> Tables:
        return Tables.build(self.chemistry)

    @cached_property
    def hash(self) -> str:
        chemistry = (*self.chemistry.materials, *self.chemistry.reactions, *self.chemistry.families)
        models = [
            model.model_dump(mode="json") for model in (self.rules, self.beakers, *self.cards.values(), *chemistry)
        ]
        return stable_hash([models, list(map(asdict, self.decks.values())), list(map(asdict, self.maps.values()))])

    def deck_faults(self, cards: Iterable[str] | Mapping[str, int]) -> list[DeckFault]:
        """Why a deck cannot be played; empty if it can. Takes one id for each copy, or a count for each id."""
        return deck_faults(cards, self.cards, self.rules.deck)


@cache
def load_content(data_dir: Path | None = None) -> CircuitContent:
    return read_content(data_dir or default_data_dir())


def read_content(data_dir: Path) -> CircuitContent:
    """Raises InputError for the first fault that would stop a game."""
    folder, chemistry = data_dir / "circuit", load_chemistry(data_dir)
    rules_file, cards_file, beakers_file = (Document.read(folder / f"{n}.yaml") for n in ("rules", "cards", "beakers"))
    rules, cards, beakers = rules_file.bind(Rules), cards_file.bind(CardsFile), beakers_file.bind(Beakers)
    for problem in (*_card_problems(cards_file, cards, chemistry), *beaker_problems(beakers_file, beakers, chemistry)):
        raise problem
    known = [card.id for card in (*cards.creatures, *cards.items, *cards.spells)]
    decks = by_id(load_deck(path, known, rules.deck) for path in _files(folder / "decks"))
    maps = by_id(map(load_map, _files(folder / "maps")))
    if rules.default_map not in maps:
        raise rules_file.problem(unknown("map", rules.default_map, maps), "default_map")
    creatures, items, spells = by_id(cards.creatures), by_id(cards.items), by_id(cards.spells)
    return CircuitContent(data_dir, chemistry, rules, creatures, items, spells, decks, maps, beakers)


def _files(folder: Path) -> list[Path]:
    found: dict[str, Path] = {}
    for path in sorted(folder.glob("[!.]*"), key=lambda path: path.name.lower()):
        if path.suffix.lower() not in (".yaml", ".yml"):
            continue
        name = path.stem.lower()
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,47}", name) or name in (RANDOM, CUSTOM):
            cause = (
                f"the file's name is its id: a letter, then letters, digits or underscores, not {RANDOM} or {CUSTOM}"
            )
            raise InputError(cause, path, 1)
        if found.setdefault(name, path) != path:
            raise InputError(f"the id '{name}' is taken by {found[name].name}", path, 1)
    if not found:
        raise InputError("the folder has no .yaml file", folder)
    return list(found.values())


def _card_problems(document: Document, cards: CardsFile, chemistry: Chemistry) -> Iterator[InputError]:
    lines: dict[str, int] = {}
    for key in (f"{kind}s" for kind in CARD_KINDS):
        for index, card in enumerate(getattr(cards, key)):
            if card.id in lines:
                yield document.problem(f"the id '{card.id}' is repeated (first on line {lines[card.id]})", key, index)
            lines[card.id] = document.line(key, index)
    for index, creature in enumerate(cards.creatures):
        if creature.material not in chemistry.material_index:
            cause = unknown("material", creature.material, chemistry.material_index)
            yield document.problem(cause, "creatures", index, "material")
        elif not chemistry.reactions_of(creature.material):
            cause = f"{creature.material} reacts with nothing, so its pour could add nothing"
            yield document.problem(cause, "creatures", index, "material")
