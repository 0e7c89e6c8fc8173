"""Refuses an impossible plan. The kernel checks no index, so all that it indexes by is checked here."""

from collections.abc import Collection, Sized

from pour_decisions.content.documents import unknown
from pour_decisions.core.errors import SnapshotError
from pour_decisions.shrine.battle.content import BattleContent
from pour_decisions.shrine.battle.kernel.units import (
    DIRECTIONS,
    MAX_ESCORTS,
    MAX_HEIGHT,
    MAX_SQUADS,
    SIZE,
    TILES,
    BuildingKind,
)
from pour_decisions.shrine.battle.plan import Plan

MOST_ENEMIES = 200_000
LAST_SPAWN_TICK = 100_000
MOST_PERCENT = 10_000_000
_MOST_BONUS = 10_000


def check_plan(content: BattleContent, plan: Plan) -> None:
    """Raises SnapshotError, located by the plan's own field names."""
    _check_maps(content, plan)
    _check_buildings(plan)
    _check_friends(content, plan)
    for index, spawn in enumerate(plan.spawns):
        _known("enemy", spawn.enemy, content.enemies, "spawns", index)
        _on_field(spawn.x, spawn.y, "spawns", index)
        _within(spawn.tick, 0, LAST_SPAWN_TICK, "spawns", index, "tick")
        _within(spawn.count, 0, MOST_ENEMIES, "spawns", index, "count")
        _within(spawn.direction, 0, len(DIRECTIONS) - 1, "spawns", index, "direction")
        _within(spawn.health_percent, 0, MOST_PERCENT, "spawns", index, "health_percent")
        _within(spawn.attack_percent, 0, MOST_PERCENT, "spawns", index, "attack_percent")
    if sum(spawn.count * content.enemies[spawn.enemy].brood for spawn in plan.spawns) > MOST_ENEMIES:
        raise SnapshotError(f"a wave has at most {MOST_ENEMIES} enemies", "spawns")


def _check_maps(content: BattleContent, plan: Plan) -> None:
    for name, values, highest in (
        ("heights", plan.heights, MAX_HEIGHT),
        ("materials", plan.ground.materials, len(content.chemistry.materials) - 1),
        ("depths", plan.ground.depths, 255),
    ):
        if not isinstance(values, bytes) or len(values) != TILES:
            raise SnapshotError(f"{name} should be {TILES} bytes, one for each tile", name)
        if values.translate(None, bytes(range(highest + 1))):
            raise SnapshotError(f"{name} should be from 0 to {highest}", name)
    for name, tiles in (("springs", plan.springs), ("posts", plan.posts)):
        for index, (x, y) in enumerate(tiles):
            _on_field(x, y, name, index)


def _check_buildings(plan: Plan) -> None:
    _at_most(plan.buildings, 2 * TILES, "buildings")
    taken: set[tuple[int, int]] = set()
    for index, building in enumerate(plan.buildings):
        x, y, size = building.x, building.y, building.size
        _within(building.kind, 0, len(BuildingKind) - 1, "buildings", index, "kind")
        _within(size, 1, 8, "buildings", index, "size")
        _within(building.max_health, 1, 10_000_000, "buildings", index, "max_health")
        _within(building.health, 0, building.max_health, "buildings", index, "health")
        _on_field(x, y, "buildings", index)
        _on_field(x + size - 1, y + size - 1, "buildings", index)
        if building.health:
            tiles = [(x + dx, y + dy) for dx in range(size) for dy in range(size)] if size > 1 else [(x, y)]
            if not taken.isdisjoint(tiles):
                raise SnapshotError(f"the building at {x}, {y} overlaps another", "buildings", index)
            taken.update(tiles)
    if [building.health > 0 for building in plan.buildings if building.kind == BuildingKind.SHRINE] != [True]:
        raise SnapshotError("there should be exactly one shrine, and it should be standing", "buildings")
    if len(taken) == TILES:
        raise SnapshotError("the buildings leave nowhere to stand", "buildings")


def _check_friends(content: BattleContent, plan: Plan) -> None:
    _at_most(plan.squads, MAX_SQUADS, "squads")
    _at_most(plan.escorts, MAX_ESCORTS, "escorts")
    for index, squad in enumerate(plan.squads):
        _known("troop", squad.troop, content.troops, "squads", index)
        _on_field(squad.x, squad.y, "squads", index)
        _within(squad.fall_back_percent, 0, 100, "squads", index, "fall_back_percent")
    for index, troop in enumerate(plan.escorts):
        _known("troop", troop, content.troops, "escorts", index)
    maiden = plan.maiden
    _within(maiden.experience, 0, 1 << 30, "maiden", "experience")
    for kind, ids, known in (("skill", maiden.skills, content.skills), ("vial", maiden.vials, content.vials)):
        for index, name in enumerate(ids):
            _known(kind, name, known, "maiden", f"{kind}s", index)
            if name in ids[:index]:
                raise SnapshotError(f"the {kind} '{name}' is repeated", "maiden", f"{kind}s", index)
    if maiden.start:
        _on_field(*maiden.start, "maiden", "start")
    for name, bonus in vars(plan.bonuses).items():
        _within(bonus, 0, _MOST_BONUS, "bonuses", name)


def _within(value: int, lowest: int, highest: int, *location: str | int) -> None:
    if not lowest <= value <= highest:
        raise SnapshotError(f"{location[-1]} should be from {lowest} to {highest}", *location)


def _on_field(x: int, y: int, *location: str | int) -> None:
    if not (0 <= x < SIZE and 0 <= y < SIZE):
        raise SnapshotError(f"{x}, {y} is off the field", *location)


def _at_most(items: Sized, most: int, name: str) -> None:
    if len(items) > most:
        raise SnapshotError(f"there can be at most {most} {name}", name)


def _known(kind: str, name: str, known: Collection[str], *location: str | int) -> None:
    if name not in known:
        raise SnapshotError(unknown(kind, name, known), *location)
