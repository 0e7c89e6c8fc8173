"""Materials, reactions and their families: everything that the stepper's tables are built from."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from pour_decisions.content.documents import Document, repeated_ids, unknown
from pour_decisions.content.schema import Colour, DataFile, Folded, Id, Model
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir

MAX_FAMILIES = 12
MAX_MATERIALS = 64
MAX_TICKS = 100_000
AIR = 0
WALL = 1

Phase = Annotated[Literal["empty", "solid", "powder", "liquid", "gas"], Folded]


class Material(Model):
    id: Id
    phase: Phase
    element: bool = Field(False, description="Elements change matter and each other; matter never changes matter.")
    density: int = Field(ge=0, le=30_000, description="The denser sinks. No two materials share a density.")
    colour: Colour
    glow: int = Field(0, ge=0, le=100, description="How brightly it lights its surroundings, in percent.")
    lifetime: int = Field(0, ge=0, le=250, description="Ticks until it decays; 0 is never.")
    decays_to: Id = "air"
    blast_proof: bool = False
    blasts_to: Id | None = Field(None, description="What a blast leaves of it; by default it is left as it is.")
    sticky: bool = Field(False, description="It falls straight and never slides.")
    recycles: bool = Field(False, description="On reaching the floor it re-enters at the top, once a pour.")


class Reaction(Model):
    id: Id
    family: Id
    a: Id
    b: Id
    a_becomes: Id
    b_becomes: Id
    period: int = Field(ge=1, le=250, description="Mean ticks of contact before it happens.")
    blast: int = Field(0, ge=0, le=16, description="The radius of its blast, in cells.")
    emits: Id | None = Field(None, description="A material put in a free neighbouring cell.")


class Family(Model):
    id: Id
    colour: Colour
    pitch: int = Field(ge=0, le=35, description="Its step on the pentatonic scale.")
    chips: int = Field(ge=0, description="Chips for each doubling of the cells that reacted.")


class Physics(Model):
    lid: bool = Field(False, description="Gases cannot leave by the top.")
    drain: bool = Field(False, description="What reaches the floor leaves.")
    max_ticks: int = Field(600, ge=1, le=MAX_TICKS)


@dataclass(frozen=True)
class Chemistry:
    materials: tuple[Material, ...]
    reactions: tuple[Reaction, ...]
    families: tuple[Family, ...]
    physics: Physics = Physics()  # noqa: RUF009 (frozen)

    @cached_property
    def material_index(self) -> dict[str, int]:
        return {material.id: index for index, material in enumerate(self.materials)}

    @cached_property
    def family_index(self) -> dict[str, int]:
        return {family.id: index for index, family in enumerate(self.families)}

    def material(self, material_id: str) -> Material:
        return self.materials[self.material_index[material_id]]

    def family(self, family_id: str) -> Family:
        return self.families[self.family_index[family_id]]

    def reactions_of(self, material_id: str) -> tuple[Reaction, ...]:
        return tuple(reaction for reaction in self.reactions if material_id in (reaction.a, reaction.b))

    def partners_of(self, material_id: str) -> set[str]:
        """What it reacts with."""
        return {reaction.b if reaction.a == material_id else reaction.a for reaction in self.reactions_of(material_id)}


class _MaterialsFile(DataFile):
    materials: tuple[Material, ...] = Field(min_length=2, max_length=MAX_MATERIALS)


class _ReactionsFile(DataFile):
    reactions: tuple[Reaction, ...] = Field(max_length=200)


class _FamiliesFile(DataFile):
    families: tuple[Family, ...] = Field(min_length=1, max_length=MAX_FAMILIES)


def read_chemistry(data_dir: Path) -> tuple[Chemistry, list[InputError]]:
    """The chemistry and every lint problem in it. A malformed file raises."""
    materials = Document.read(data_dir / "materials.yaml")
    reactions = Document.read(data_dir / "reactions.yaml")
    families = Document.read(data_dir / "families.yaml")
    chemistry = Chemistry(
        materials.bind(_MaterialsFile).materials,
        reactions.bind(_ReactionsFile).reactions,
        families.bind(_FamiliesFile).families,
    )
    for error in _broken_references(chemistry, materials, reactions, families):
        raise error
    return chemistry, [*_lint_materials(chemistry, materials), *_lint_reactions(chemistry, reactions)]


def load_chemistry(data_dir: Path | None = None) -> Chemistry:
    chemistry, problems = read_chemistry(data_dir or default_data_dir())
    if problems:
        raise problems[0]
    return chemistry


def _broken_references(
    chemistry: Chemistry, materials: Document, reactions: Document, families: Document
) -> Iterator[InputError]:
    yield from repeated_ids(materials, "materials", chemistry.materials)
    yield from repeated_ids(reactions, "reactions", chemistry.reactions)
    yield from repeated_ids(families, "families", chemistry.families)
    if [material.id for material in chemistry.materials[:2]] != ["air", "wall"]:
        yield materials.problem("the first two materials must be air and wall", "materials")
    known = chemistry.material_index
    for index, material in enumerate(chemistry.materials):
        for key in ("decays_to", "blasts_to"):
            if (name := getattr(material, key)) and name not in known:
                yield materials.problem(unknown("material", name, known), "materials", index, key)
    for index, reaction in enumerate(chemistry.reactions):
        for key in ("a", "b", "a_becomes", "b_becomes", "emits"):
            if (name := getattr(reaction, key)) and name not in known:
                yield reactions.problem(unknown("material", name, known), "reactions", index, key)
        if reaction.family not in chemistry.family_index:
            cause = unknown("family", reaction.family, chemistry.family_index)
            yield reactions.problem(cause, "reactions", index, "family")


def _lint_materials(chemistry: Chemistry, document: Document) -> Iterator[InputError]:
    owners: dict[int, str] = {}
    for index, material in enumerate(chemistry.materials):
        if (owner := owners.setdefault(material.density, material.id)) != material.id:
            cause = f"{material.id} has the density of {owner}; densities must be totally ordered"
            yield document.problem(cause, "materials", index, "density")


def _lint_reactions(chemistry: Chemistry, document: Document) -> Iterator[InputError]:
    owners: dict[frozenset[str], str] = {}
    for index, reaction in enumerate(chemistry.reactions):
        if cause := reaction_fault(reaction, chemistry):
            yield document.problem(cause, "reactions", index)
        if (owner := owners.setdefault(frozenset((reaction.a, reaction.b)), reaction.id)) != reaction.id:
            yield document.problem(f"{reaction.a} and {reaction.b} already react in {owner}", "reactions", index)


def reaction_fault(reaction: Reaction, chemistry: Chemistry) -> str | None:
    """Why a reaction breaks the chemistry's ground rules, if it does."""
    if {"air", "wall"} & {reaction.a, reaction.b}:
        return f"{reaction.id}: air and wall react with nothing"
    if not (chemistry.material(reaction.a).element or chemistry.material(reaction.b).element):
        return f"{reaction.id}: matter never changes matter, so {reaction.a} or {reaction.b} must be an element"
    if sorted((reaction.a, reaction.b)) == sorted((reaction.a_becomes, reaction.b_becomes)):
        return f"{reaction.id} changes nothing, so it would never end"
    return None
