"""The defence's speed, on a siege in which every part of the kernel is at work."""

import time
from dataclasses import replace

from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.content import BattleContent
from pour_decisions.shrine.battle.kernel.units import MAX_ESCORTS, SIZE, BuildingKind
from pour_decisions.shrine.battle.orders import GoTo, Throw
from pour_decisions.shrine.battle.plan import Building, Maiden, Plan, Spawn, Squad
from pour_decisions.shrine.battle.survey import settle

_WEST, _EAST = 24, 39  # the castle's walls, on both axes
_UNBREAKABLE = 1_000_000
_APPROACH_TICKS = 400
_TIMED_TICKS = 200


def siege(content: BattleContent, enemies: int, toughness: int = 100, wall_health: int = 300) -> Plan:
    """A moated castle, every troop and skill, and swarms of each common enemy from all round."""
    span = range(_WEST, _EAST + 1)
    corners = [(x, y) for x in (_WEST + 1, _EAST - 2) for y in (_WEST + 1, _EAST - 2)]
    walls = [(x, y) for x in span for y in span if {x, y} & {_WEST, _EAST}]
    buildings = (
        Building(BuildingKind.SHRINE, 30, 30, 5 * wall_health, 5 * wall_health, 3),
        *(Building(BuildingKind.TOWER, x, y, wall_health, wall_health, 2) for x, y in corners),
        *(
            Building(BuildingKind.GATE if x == 31 else BuildingKind.WALL, x, y, wall_health, wall_health)
            for x, y in walls
        ),
    )
    rings = (max(_WEST - x, x - _EAST, _WEST - y, y - _EAST) for y in range(SIZE) for x in range(SIZE))
    nests = [(x, y) for x in range(3, SIZE, 8) for y in range(3, SIZE, 8) if {x, y} & {3, 59}]
    kinds, troops = (
        [enemy.id for enemy in content.enemies.values() if not enemy.boss and not enemy.bursts],
        list(content.troops),
    )
    spawns = tuple(
        Spawn(0, kinds[index % len(kinds)], (enemies + index) // len(nests), x, y, index % 4, toughness)
        for index, (x, y) in enumerate(nests)
    )
    posts = [*corners, (31, _WEST + 1), (31, _EAST - 1)]
    plan = Plan(
        heights=bytes(1 if ring == 2 else 2 if ring > 0 else 3 for ring in rings),
        buildings=buildings,
        spawns=spawns,
        squads=tuple(Squad(troops[index % len(troops)], x, y) for index, (x, y) in enumerate(posts)),
        escorts=tuple(troops[index % len(troops)] for index in range(MAX_ESCORTS)),
        maiden=Maiden(skills=tuple(content.skills), vials=tuple(content.vials)),
        springs=((_WEST - 2, _WEST),),
    )
    return replace(plan, ground=settle(content, plan))


def bench(content: BattleContent | None = None) -> dict[str, float]:
    """CPU milliseconds a tick, one call for each as the screen makes them. The enemies are too tough to die."""
    content = content or BattleContent.load()
    return {f"shrine_tick_ms_{enemies}": _tick_ms(content, enemies) for enemies in (2_000, 20_000)}


def _tick_ms(content: BattleContent, enemies: int) -> float:
    plan = siege(content, enemies, toughness=_UNBREAKABLE, wall_health=_UNBREAKABLE)
    # They do no damage either, so every friend is still fighting when the clock runs.
    battle = Battle(content, replace(plan, spawns=tuple(replace(spawn, attack_percent=0) for spawn in plan.spawns)))
    battle.step(_APPROACH_TICKS)
    for vial in content.vials:
        battle.order(Throw(vial, 31, _EAST + 4))
    battle.order(GoTo(_WEST + 2, 31))
    began = time.process_time()
    played = sum(battle.step() for _ in range(_TIMED_TICKS))
    elapsed = time.process_time() - began
    if played != _TIMED_TICKS or len(battle.enemies) != enemies:
        raise RuntimeError("the benchmark's siege ended early, so its time would mean nothing")
    return round(1000 * elapsed / played, 3)
