"""Everything in data/ that the Shrine plays with."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from pour_decisions.content.documents import Document, Location, repeated_ids, unknown
from pour_decisions.content.schema import by_id
from pour_decisions.content.text import text
from pour_decisions.core.errors import InputError
from pour_decisions.core.hashing import stable_hash
from pour_decisions.core.paths import default_data_dir
from pour_decisions.shrine.battle.content import BattleContent
from pour_decisions.shrine.models import MOST_ENEMIES, Blueprint, Rules, Upgrade, Upgrades, Waves

BUILDINGS = WALL, GATE, TOWER, TRAP, SHRINE = ("wall", "gate", "tower", "trap", "shrine")
RAISE, LOWER, REPAIR, DEMOLISH = ("raise", "lower", "repair", "demolish")
TOOLS = (WALL, GATE, TOWER, TRAP, RAISE, LOWER, REPAIR, DEMOLISH, SHRINE)


@dataclass(frozen=True, eq=False)
class ShrineContent:
    """Names are `name_of(kind, id)`, for the kinds tool, troop, enemy, skill, school, blessing and direction."""

    battle: BattleContent
    rules: Rules
    waves: Waves
    upgrades: Mapping[str, Upgrade]

    @cached_property
    def buildings(self) -> Mapping[str, Blueprint]:
        return by_id(self.rules.buildings)

    @cached_property
    def hash(self) -> str:
        models = (self.rules, self.waves, *self.upgrades.values())
        # As text, because the order of a wave's enemies matters and the hash sorts keys.
        return stable_hash([self.battle.hash, *(model.model_dump_json() for model in models)])

    def unlock_round(self, kind: str, name: str) -> int:
        """Of a tool, troop or vial."""
        return next((unlock.round for unlock in self.rules.unlocks if (unlock.kind, unlock.id) == (kind, name)), 1)

    def upgrade_effect(self, upgrade: str, levels: int = 1) -> str:
        """What that many levels give, in the player's language. Its name is `name_of("blessing", upgrade)`."""
        return text(f"blessing.{upgrade}.effect", amount=self.upgrades[upgrade].amount * levels)

    def counts(self) -> dict[str, int]:
        battle = self.battle
        return {
            "enemies": len(battle.enemies),
            "troops": len(battle.troops),
            "skills": len(battle.skills),
            "vials": len(battle.vials),
            "buildings": len(self.buildings),
            "waves": len(self.waves.waves),
            "upgrades": len(self.upgrades),
        }


@cache
def load_content(data_dir: Path | None = None) -> ShrineContent:
    return read_content(data_dir or default_data_dir())


def read_content(data_dir: Path) -> ShrineContent:
    """Raises InputError, with the file and line, for content that cannot be played."""
    rules, waves, upgrades = (Document.read(data_dir / "shrine" / f"{n}.yaml") for n in ("rules", "waves", "upgrades"))
    listed = upgrades.bind(Upgrades).upgrades
    content = ShrineContent(BattleContent.load(data_dir), rules.bind(Rules), waves.bind(Waves), by_id(listed))
    for problem in (
        *repeated_ids(upgrades, "upgrades", listed),
        *repeated_ids(rules, "buildings", content.rules.buildings),
        *_rule_problems(content, rules),
        *_wave_problems(content, waves),
    ):
        raise problem
    return content


def _rule_problems(content: ShrineContent, document: Document) -> Iterator[InputError]:
    rules, battle = content.rules, content.battle
    known: dict[str, Iterable[str]] = {"tool": TOOLS, "troop": battle.troops, "vial": battle.vials}
    for index, unlock in enumerate(rules.unlocks):
        if unlock.id not in known[unlock.kind]:
            yield document.problem(unknown(unlock.kind, unlock.id, known[unlock.kind]), "unlocks", index)
    for index, blueprint in enumerate(rules.buildings):
        for name in (blueprint.id, *blueprint.replaces):
            if name not in BUILDINGS:
                yield document.problem(unknown("building", name, BUILDINGS), "buildings", index)
        if SHRINE in blueprint.replaces and blueprint.id != SHRINE:
            yield document.problem("only a shrine can replace the shrine", "buildings", index)
    tables: list[tuple[str, Iterable[str], Iterable[str], Location]] = [
        ("building", content.buildings, BUILDINGS, ("buildings",)),
        ("troop", rules.army.squad_costs, battle.troops, ("army", "squad_costs")),
        ("troop", rules.army.escort_costs, battle.troops, ("army", "escort_costs")),
        ("enemy", rules.points, battle.enemies, ("points",)),
    ]
    for kind, given, needed, location in tables:
        yield from (document.problem(unknown(kind, n, needed), *location, n) for n in given if n not in needed)
        yield from (document.problem(f"the {kind} '{n}' is missing", *location) for n in needed if n not in given)
    if min(rules.nests.wake_rounds) > 1:
        yield document.problem("a nest must wake in round 1", "nests", "wake_rounds")
    if rules.nests.distance <= rules.nests.no_building_radius + max(b.size for b in rules.buildings):
        yield document.problem("a nest this near would leave the shrine no room", "nests", "distance")


def _wave_problems(content: ShrineContent, document: Document) -> Iterator[InputError]:
    for index, wave in enumerate(content.waves.waves):
        for name in wave.enemies:
            if name not in content.battle.enemies:
                yield document.problem(unknown("enemy", name, content.battle.enemies), "waves", index, "enemies", name)
        if not 0 < sum(wave.enemies.values()) <= MOST_ENEMIES:
            yield document.problem(f"a wave needs from 1 to {MOST_ENEMIES:,} enemies", "waves", index, "enemies")
