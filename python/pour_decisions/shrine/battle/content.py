"""Reads the defence's data files, and checks what they name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import Field

from pour_decisions.content.chemistry import Chemistry, read_chemistry
from pour_decisions.content.documents import Document, Location, repeated_ids, unknown
from pour_decisions.content.schema import DataFile, by_id
from pour_decisions.content.text import text
from pour_decisions.core.errors import InputError
from pour_decisions.core.hashing import stable_hash
from pour_decisions.core.paths import default_data_dir
from pour_decisions.shrine.battle.kernel.perks import PERKS
from pour_decisions.shrine.battle.models import (
    Enemy,
    Escorts,
    FieldRules,
    GroundRules,
    MaidenStats,
    Skill,
    Surface,
    Troop,
    Vial,
)


class _EnemiesFile(DataFile):
    field: FieldRules
    enemies: tuple[Enemy, ...] = Field(min_length=1, max_length=32)


class _TroopsFile(DataFile):
    escorts: Escorts
    troops: tuple[Troop, ...] = Field(min_length=1)


class _MaidenFile(DataFile):
    maiden: MaidenStats


class _SkillsFile(DataFile):
    skills: tuple[Skill, ...]


class _GroundFile(DataFile):
    rules: GroundRules
    vials: tuple[Vial, ...]
    surfaces: tuple[Surface, ...]


@dataclass(frozen=True, eq=False)
class BattleContent:
    """Each mapping is by id, in the file's order, which is also the order of the indices in a battle's arrays."""

    chemistry: Chemistry
    enemies: dict[str, Enemy]
    troops: dict[str, Troop]
    skills: dict[str, Skill]
    vials: dict[str, Vial]
    surfaces: dict[str, Surface]
    escorts: Escorts
    maiden: MaidenStats
    field: FieldRules
    ground: GroundRules

    @classmethod
    def load(cls, data_dir: Path | None = None, chemistry: Chemistry | None = None) -> "BattleContent":
        """Raises InputError, with the file and line."""
        data_dir = data_dir or default_data_dir()
        names = ("enemies", "troops", "maiden", "skills", "ground")
        documents = {name: Document.read(data_dir / "shrine" / f"{name}.yaml") for name in names}
        enemies, troops = documents["enemies"].bind(_EnemiesFile), documents["troops"].bind(_TroopsFile)
        skills, ground = documents["skills"].bind(_SkillsFile), documents["ground"].bind(_GroundFile)
        content = cls(
            chemistry or read_chemistry(data_dir)[0],
            by_id(enemies.enemies),
            by_id(troops.troops),
            by_id(skills.skills),
            by_id(ground.vials),
            by_id(ground.surfaces),
            troops.escorts,
            documents["maiden"].bind(_MaidenFile).maiden,
            enemies.field,
            ground.rules,
        )
        for problem in (
            *repeated_ids(documents["enemies"], "enemies", enemies.enemies),
            *repeated_ids(documents["troops"], "troops", troops.troops),
            *repeated_ids(documents["skills"], "skills", skills.skills),
            *repeated_ids(documents["ground"], "vials", ground.vials),
            *repeated_ids(documents["ground"], "surfaces", ground.surfaces),
            *_broken_references(content, documents),
        ):
            raise problem
        return content

    @cached_property
    def hash(self) -> str:
        listed = (self.enemies, self.troops, self.skills, self.vials, self.surfaces)
        models = [model for mapping in listed for model in mapping.values()]
        single = (self.escorts, self.maiden, self.field, self.ground)
        chemistry = (*self.chemistry.materials, *self.chemistry.reactions)
        return stable_hash([model.model_dump(mode="json") for model in (*models, *single, *chemistry)])

    def perk(self, skills: Iterable[str], name: str) -> int:
        """The total of a whole-numbered perk, such as `building_discount_percent` or `traps`."""
        return round(sum(self.skills[skill].perks.get(name, 0) for skill in skills))

    def skill_effect(self, skill: str) -> str:
        """What it does, in the player's language. Its name is `name_of("skill", skill)`."""
        numbers = {name: f"{value:g}" for name, value in self.skills[skill].perks.items()}
        return text(f"skill.{skill}.effect", **numbers)


def _broken_references(content: BattleContent, documents: dict[str, Document]) -> Iterator[InputError]:
    materials = content.chemistry.material_index
    for file, location, name in _materials_named(content):
        if name is not None and name not in materials:
            yield documents[file].problem(unknown("material", name, materials), *location)
    for index, enemy in enumerate(content.enemies.values()):
        if enemy.summons and (cause := _summoning_fault(content, enemy, enemy.summons)):
            yield documents["enemies"].problem(cause, "enemies", index, "summons")
    for index, skill in enumerate(content.skills.values()):
        for perk in skill.perks:
            if perk not in PERKS:
                yield documents["skills"].problem(unknown("perk", perk, PERKS), "skills", index, "perks", perk)


def _materials_named(content: BattleContent) -> Iterator[tuple[str, Location, str | None]]:
    for key in ("spring", "kindling"):
        yield "ground", ("rules", key), getattr(content.ground, key)
    for index, vial in enumerate(content.vials.values()):
        yield "ground", ("vials", index, "material"), vial.material
    for index, surface in enumerate(content.surfaces.values()):
        for key in ("id", "overnight"):
            yield "ground", ("surfaces", index, key), getattr(surface, key)
    for index, enemy in enumerate(content.enemies.values()):
        for key in ("leaves", "breathes"):
            yield "enemies", ("enemies", index, key), getattr(enemy, key)
        for material in enemy.unharmed_by:
            yield "enemies", ("enemies", index, "unharmed_by"), material


def _summoning_fault(content: BattleContent, summoner: Enemy, summoned: str) -> str | None:
    if summoned not in content.enemies:
        return unknown("enemy", summoned, content.enemies)
    if content.enemies[summoned].summons:
        return f"{summoned} is summoned, so it cannot summon: the wave might never end"
    return "what flies cannot summon: its pack might appear inside a wall" if summoner.gait == "flies" else None
