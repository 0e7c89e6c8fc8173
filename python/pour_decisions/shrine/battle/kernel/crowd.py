"""How an enemy is born, keeps its distance, and is treated by the ground."""

from typing import Any

from pour_decisions.sand.kernel.compiling import wide
from pour_decisions.shrine.battle.kernel.compiling import inlined, routine
from pour_decisions.shrine.battle.kernel.ground import pace_on
from pour_decisions.shrine.battle.kernel.harm import THROUGH_ARMOUR, hurt
from pour_decisions.shrine.battle.kernel.layout import (
    EMERGING_TICKS,
    ENEMIES,
    GROUND_PERIOD,
    MATERIAL_SLOTS,
    NEVER,
    SWIMS,
    TURN,
    World,
)
from pour_decisions.shrine.battle.kernel.space import HALF, length, reach_out, roll, tell, tile_at
from pour_decisions.shrine.battle.kernel.units import SIZE, TICKS_PER_SECOND, EventKind, Status

_SCATTER = 3 * HALF
_MOST_NEIGHBOURS = 24  # of one row of tiles; it bounds the work in a crush
_BRAKING = 500  # it stands still once it overlaps the body ahead by a fifth of its width
_MOST_HEALTH = 1 << 30
_SCALDS_A_SECOND = 4


@routine
def bear(world: World, kind_index: int, x: int, y: int, direction: int, health_percent: int, attack: int) -> None:
    state, kind = world.state, world.kinds[kind_index]
    enemy = world.enemies[state.enemy_count]
    state.enemy_count += 1
    state.to_come -= 1
    state.born += 1
    chance = roll(state.born, state.seed)
    turn, distance = chance % TURN, (chance >> 8) * _SCATTER >> 8
    out_x, out_y = world.circle[2 * turn], world.circle[2 * turn + 1]
    x, y = reach_out(world, x, y, out_x * distance >> 8, out_y * distance >> 8, ENEMIES)
    enemy.id, enemy.kind, enemy.direction, enemy.attack = state.born, kind_index, direction, attack
    enemy.x = enemy.was_x = x
    enemy.y = enemy.was_y = y
    enemy.face_x, enemy.face_y = out_x, out_y
    enemy.health = enemy.max_health = min(_MOST_HEALTH, max(1, (kind.health * health_percent + 50) // 100))
    enemy.speed = kind.speed * (90 + roll(state.seed, state.born) % 21)  # in hundredths
    enemy.hurt_at = enemy.struck_at = NEVER
    enemy.stomps_at = state.tick + kind.stomp_ticks
    enemy.prey = -1
    enemy.status = enemy.ready_at = enemy.push_x = enemy.push_y = enemy.brake = enemy.summoned = enemy.fate = 0
    enemy.stunned_until = enemy.cursed_until = enemy.burning_until = 0


@routine
def release_swarms(world: World) -> None:
    for index in range(world.state.spawn_count):
        spawn = world.spawns[index]
        age = world.state.tick - 1 - spawn.tick
        if 0 <= age < EMERGING_TICKS:
            if age == 0:
                tell(world, EventKind.SWARM, spawn.x, spawn.y, 0, 0, spawn.kind, spawn.count)
            before = (spawn.count * age + EMERGING_TICKS - 1) // EMERGING_TICKS
            for _ in range(before, (spawn.count * (age + 1) + EMERGING_TICKS - 1) // EMERGING_TICKS):
                bear(world, spawn.kind, spawn.x, spawn.y, spawn.direction, spawn.health_percent, spawn.attack_percent)


@inlined
def jostle(world: World, index: int, enemy: Any, radius: int) -> None:
    """Sets the push from overlapping neighbours, and the brake from those ahead, which keeps a queue from crushing.

    Flyers, whose radii are negative, meet only flyers.
    """
    x, y, own = enemy.x, enemy.y, min(abs(radius), HALF)
    first, last = tile_at(x - HALF, y - HALF), tile_at(x + HALF, y + HALF)
    push_x = push_y = brake = 0
    for row in range(first >> 6, (last >> 6) + 1):
        start, end = world.starts[row * SIZE + (first & SIZE - 1)], world.starts[row * SIZE + (last & SIZE - 1) + 1]
        if end - start > _MOST_NEIGHBOURS:
            start += roll(enemy.id, world.state.tick) % (end - start - _MOST_NEIGHBOURS + 1)
            end = start + _MOST_NEIGHBOURS
        for place in range(start, end):
            other = world.neighbours[place]
            dx, dy, theirs = x - other.x, y - other.y, min(abs(other.radius), HALF)
            touch = own + theirs
            if dx * dx + dy * dy >= touch * touch or other.index == index or (other.radius ^ radius) < 0:
                continue
            if dx == 0 and dy == 0:
                dx, dy = (1, (index & 2) - 1) if index > other.index else (-1, 1 - (other.index & 2))
            distance = length(dx, dy)
            # The smaller body gives way more.
            force = (max(0, touch - distance) * theirs << 8) // (distance * touch)
            push_x += dx * force
            push_y += dy * force
            brake = max(brake, -(dx * enemy.face_x + dy * enemy.face_y) * force >> 16)
    enemy.push_x = min(max((push_x + 512) >> 10, -own >> 1), own >> 1)
    enemy.push_y = min(max((push_y + 512) >> 10, -own >> 1), own >> 1)
    enemy.brake = min(100, brake * _BRAKING // own)


@inlined
def _share(each_second: int, beat: int) -> int:
    """One beat's part of a rate, such that a second's beats add up to it."""
    part = beat % _SCALDS_A_SECOND
    return each_second * (part + 1) // _SCALDS_A_SECOND - each_second * part // _SCALDS_A_SECOND


@routine
def tread(world: World, enemy: Any, tile: int) -> int:
    """Applies the material under an enemy, and any flames on it. Returns its pace, in percent."""
    rules, tick, material = world.rules, world.state.tick, world.materials[tile]
    stuff, kind = world.stuff[material], world.kinds[enemy.kind]
    damage, pace = 0, 100
    if world.unharmed[enemy.kind * MATERIAL_SLOTS + material]:
        if kind.gait == SWIMS and stuff.liquid:
            pace = rules.swim_percent
    elif material:
        damage, pace = stuff.damage, pace_on(world, tile)
        if pace < 100:
            enemy.status |= Status.SLOWED
            if pace == stuff.speed_percent:
                enemy.status |= Status.WADING
                enemy.burning_until = 0
        if stuff.burns:
            enemy.burning_until = tick + rules.burn_ticks
        if stuff.freezes and tick - world.changed_at[tile] < GROUND_PERIOD and not kind.heavy:
            enemy.stunned_until = tick + stuff.freezes
    if enemy.burning_until > tick:
        enemy.status |= Status.BURNING
        damage = max(damage, rules.burn_damage)
    beats, between = divmod(tick + enemy.id, TICKS_PER_SECOND // _SCALDS_A_SECOND)
    if damage and not between:
        hurt(world, enemy, _share(damage, beats), THROUGH_ARMOUR)
    return pace


@inlined
def on_slope(world: World, x: int, y: int, face_x: int, face_y: int, speed: int) -> int:
    """The speed that is left for climbing to the tile ahead."""
    rise = wide(world.heights[tile_at(x + face_x, y + face_y)]) - wide(world.heights[tile_at(x, y)])
    return speed * 100 // (100 + rise * wide(world.rules.climb_percent)) if rise > 0 else speed
