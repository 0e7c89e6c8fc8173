"""What an enemy's wounds and death bring about."""

from typing import Any

from pour_decisions.sand.kernel.compiling import wide
from pour_decisions.shrine.battle.kernel.compiling import copy_row, routine
from pour_decisions.shrine.battle.kernel.crowd import bear
from pour_decisions.shrine.battle.kernel.ground import pour
from pour_decisions.shrine.battle.kernel.harm import (
    COUNTED,
    FADED,
    PLAIN,
    SLAIN_BY_MAIDEN,
    hurt_around,
)
from pour_decisions.shrine.battle.kernel.layout import (
    KIND_SLOTS,
    World,
)
from pour_decisions.shrine.battle.kernel.space import (
    tell,
    tile_at,
)
from pour_decisions.shrine.battle.kernel.units import SUMMONINGS, EventKind


@routine
def summon(world: World, enemy: Any, kind: Any) -> None:
    """Each quarter of its health calls one pack, however fast it is lost, so a wave's experience is fixed."""
    while enemy.summoned < SUMMONINGS and enemy.health * 4 <= enemy.max_health * (SUMMONINGS - enemy.summoned):
        enemy.summoned += 1
        health_percent = enemy.max_health * 100 // kind.health
        tell(world, EventKind.SWARM, enemy.x, enemy.y, 0, 0, kind.summons, kind.summon_count)
        for _ in range(kind.summon_count):
            bear(world, kind.summons, enemy.x, enemy.y, enemy.direction, health_percent, enemy.attack)


@routine
def _count_death(world: World, enemy: Any) -> None:
    state, perks, kind, fate = world.state, world.perks, world.kinds[enemy.kind], enemy.fate
    enemy.fate = COUNTED
    tell(world, EventKind.DEATH, enemy.x, enemy.y, 0, 0, enemy.kind, 0)
    state.experience = min(1 << 30, state.experience + kind.experience)
    if kind.summon_count:
        summon(world, enemy, kind)
    if fate == FADED:
        return
    world.kills[enemy.direction * KIND_SLOTS + enemy.kind] += 1
    if kind.leaves:
        pour(world, tile_at(enemy.x, enemy.y), kind.leaves, world.rules.film)
    if fate == SLAIN_BY_MAIDEN:
        state.frenzy = min(perks.frenzy_stacks, state.frenzy + 1)
        state.frenzy_until = state.tick + perks.frenzy_seconds
        if perks.pyre_damage:
            tell(world, EventKind.BLAST, enemy.x, enemy.y, 0, 0, 0, perks.pyre_tiles)
            damage = perks.pyre_damage * world.friends[0].power // 100
            hurt_around(world, enemy.x, enemy.y, perks.pyre_tiles, damage, PLAIN)


@routine
def reap(world: World) -> None:
    """Counts the dead, and those whom their deaths kill, and then closes up the rows."""
    state = world.state
    first, again = wide(state.enemy_count), True
    while again:
        again = False
        for index in range(state.enemy_count):
            enemy = world.enemies[index]
            if enemy.health <= 0 and enemy.fate != COUNTED:
                _count_death(world, enemy)
                first, again = min(first, index), True
    index = first
    while index < state.enemy_count:
        if world.enemies[index].health > 0:
            index += 1
        else:
            state.enemy_count -= 1
            copy_row(world.enemies[index], world.enemies[state.enemy_count])
