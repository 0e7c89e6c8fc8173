"""Everything in data/ that the Lab plays with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from pydantic import Field, create_model
from pydantic_core import to_jsonable_python

from pour_decisions.content.chemistry import Chemistry, read_chemistry
from pour_decisions.content.documents import Document, repeated_ids
from pour_decisions.content.lab_rules import LabRules
from pour_decisions.content.layouts import Beaker, Layouts, drawn_beaker_problems, read_layouts
from pour_decisions.content.objects import Boss, Deck, Modifier, Pack, StockVial, Thing, Unlock, Ware
from pour_decisions.content.schema import DataFile, Model, by_id
from pour_decisions.content.tutorial import Tutorial
from pour_decisions.core.errors import InputError
from pour_decisions.core.hashing import stable_hash

# Each kind of object: the name of its file and of its list in that file, and its model.
COLLECTIONS: dict[str, tuple[str, type[Model]]] = {
    "catalyst": ("catalysts", Ware),
    "upgrade": ("upgrades", Ware),
    "modifier": ("modifiers", Modifier),
    "mod": ("mods", Ware),
    "boss": ("bosses", Boss),
    "stake": ("stakes", Thing),
    "deck": ("decks", Deck),
    "vial": ("vials", StockVial),
    "pack": ("packs", Pack),
    "unlock": ("unlocks", Unlock),
}


@dataclass(frozen=True, eq=False)
class LabContent:
    """Each mapping is by id, in the file's order. It is hashed by identity, so that caches can key on it."""

    chemistry: Chemistry
    layouts: Layouts
    rules: LabRules
    tutorial: Tutorial
    catalysts: Mapping[str, Ware]
    upgrades: Mapping[str, Ware]
    modifiers: Mapping[str, Modifier]
    mods: Mapping[str, Ware]
    bosses: Mapping[str, Boss]
    stakes: Mapping[str, Thing]
    decks: Mapping[str, Deck]
    vials: Mapping[str, StockVial]
    packs: Mapping[str, Pack]
    unlocks: Mapping[str, Unlock]

    @cached_property
    def beakers(self) -> Mapping[str, Beaker]:
        return by_id(self.layouts.beakers)

    @cached_property
    def hash(self) -> str:
        """Of all that can change a game, so rewording a designer's note leaves replays valid."""
        parts = [getattr(self, field.name) for field in fields(self)]
        plain = to_jsonable_python([list(part.values()) if isinstance(part, dict) else part for part in parts])
        return stable_hash(_without_notes(plain))

    def collection(self, kind: str) -> Mapping[str, Any]:
        collection: Mapping[str, Any] = getattr(self, COLLECTIONS[kind][0])
        return collection

    def open_catalysts(self, locked: Iterable[str]) -> list[Ware]:
        shut = {archetype for name in locked for archetype in self.unlocks[name].archetypes}
        return [catalyst for catalyst in self.catalysts.values() if catalyst.archetype not in shut]

    def open_vials(self, locked: Iterable[str]) -> list[StockVial]:
        shut = {vial for name in locked for vial in self.unlocks[name].vials}
        return [vial for vial in self.vials.values() if vial.id not in shut]

    def counts(self) -> dict[str, int]:
        legendaries = sum(catalyst.rarity == "legendary" for catalyst in self.catalysts.values())
        return {
            "materials": len(self.chemistry.materials),
            "reactions": len(self.chemistry.reactions),
            "families": len(self.chemistry.families),
            "pieces": len(self.layouts.pieces),
            "beakers": len(self.beakers),
            **{name: len(self.collection(kind)) for kind, (name, _) in COLLECTIONS.items()},
            "catalysts": len(self.catalysts) - legendaries,
            "legendaries": legendaries,
        }


@dataclass(frozen=True)
class ContentFiles:
    """Content together with the files it came from, so that a lint can give a line."""

    data_dir: Path
    content: LabContent
    documents: Mapping[str, Document]
    problems: list[InputError]

    def problem(self, kind: str, object_id: str, cause: str, *location: str | int) -> InputError:
        index = list(self.content.collection(kind)).index(object_id)
        return self.documents[kind].problem(f"{object_id}: {cause}", COLLECTIONS[kind][0], index, *location)


def read_files(data_dir: Path) -> ContentFiles:
    chemistry, chemistry_problems = read_chemistry(data_dir)
    layouts, layout_problems = read_layouts(data_dir, chemistry)
    documents = {"rules": Document.read(data_dir / "lab.yaml"), "tutorial": Document.read(data_dir / "tutorial.yaml")}
    tutorial = documents["tutorial"].bind(Tutorial)
    layout_problems += drawn_beaker_problems(tutorial.beaker, chemistry, documents["tutorial"], ("beaker",))
    collections = {}
    for kind, (name, _) in COLLECTIONS.items():
        document = documents[kind] = Document.read(data_dir / f"{name}.yaml")
        items = getattr(document.bind(_file_model(kind)), name)
        for error in repeated_ids(document, name, items):
            raise error
        collections[name] = by_id(items)
    content = LabContent(chemistry, layouts, documents["rules"].bind(LabRules), tutorial, **collections)
    return ContentFiles(data_dir, content, documents, [*chemistry_problems, *layout_problems])


@cache
def _file_model(kind: str) -> type[DataFile]:
    name, model = COLLECTIONS[kind]
    definition: dict[str, Any] = {name: (tuple[model, ...], Field(min_length=1))}  # type: ignore[valid-type]
    return create_model(f"{name.title()}File", __base__=DataFile, **definition)


def _without_notes(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_notes(value) for key, value in data.items() if key != "pick_when"}
    return list(map(_without_notes, data)) if isinstance(data, list) else data
