"""Damage to enemies, friends and buildings. A dead enemy stays in its row until the tick's end."""

from typing import Any

from pour_decisions.shrine.battle.kernel.compiling import inlined, routine
from pour_decisions.shrine.battle.kernel.layout import ENEMIES, FLIES, WAYS, World
from pour_decisions.shrine.battle.kernel.space import gather, length, middle, reach_out, resized, tell, tile_at
from pour_decisions.shrine.battle.kernel.units import SIZE, TILE, BuildingKind, EventKind, Role, Status

# How a blow lands.
PLAIN = 0
THROUGH_ARMOUR = 1
BY_MAIDEN = 2
GROUNDED = 4  # it misses what flies

# An enemy's `fate`, once its health is gone.
SLAIN, SLAIN_BY_MAIDEN, SPENT, FADED, COUNTED = range(5)

_SWOOP_TICKS = 20  # a flyer that has struck is this long within reach of a blade
_LANE = TILE // 4  # half the width of a piercing shot
_FOLLOW_THROUGH = 3 * TILE


@inlined
def _after_armour(damage: int, armour: int) -> int:
    return max(damage - armour, (damage + 4) // 5)


@inlined
def is_aloft(world: World, enemy: Any) -> bool:
    return bool(world.kinds[enemy.kind].gait == FLIES and world.state.tick - enemy.struck_at > _SWOOP_TICKS)


@routine
def hurt(world: World, enemy: Any, damage: int, manner: int) -> None:
    if enemy.health <= 0 or damage <= 0 or (manner & GROUNDED and is_aloft(world, enemy)):
        return
    percent = 100
    if enemy.cursed_until > world.state.tick:
        percent += world.perks.curse_percent
    if enemy.status & Status.WADING:
        percent += world.stuff[world.materials[tile_at(enemy.x, enemy.y)]].exposes_percent
    armour = 0 if manner & THROUGH_ARMOUR else world.kinds[enemy.kind].armour
    enemy.health = max(0, enemy.health - _after_armour((damage * percent + 50) // 100, armour))
    enemy.hurt_at = world.state.tick
    enemy.fate = SLAIN_BY_MAIDEN if manner & BY_MAIDEN else SLAIN


@routine
def hurt_around(world: World, x: int, y: int, radius: int, damage: int, manner: int) -> int:
    """Returns how many it reached, and leaves them in `found`."""
    count = gather(world, x, y, radius)
    for place in range(count):
        hurt(world, world.enemies[world.found[place]], damage, manner)
    return count


@routine
def hurt_behind(world: World, x: int, y: int, target: Any, further: int, damage: int, manner: int) -> None:
    """Carries a blow from x, y on through its target, to the nearest `further` enemies in line."""
    along_x, along_y = resized(target.x - x, target.y - y, TILE)
    count = gather(world, target.x, target.y, _FOLLOW_THROUGH)
    for _ in range(further):
        best, nearest = -1, 1 << 30
        for place in range(count):
            if world.found[place] >= 0:
                other = world.enemies[world.found[place]]
                dx, dy = other.x - target.x, other.y - target.y
                ahead, aside = (dx * along_x + dy * along_y) >> 8, abs(dx * along_y - dy * along_x) >> 8
                if 0 < ahead < nearest and aside <= _LANE + world.kinds[other.kind].radius:
                    best, nearest = place, ahead
        if best < 0:
            return
        hurt(world, world.enemies[world.found[best]], damage, manner)
        world.found[best] = -1


@routine
def stagger(world: World, enemy: Any, x: int, y: int, distance: int, ticks: int) -> None:
    """Shoves an enemy away from x, y and stuns it, unless it is heavy."""
    if not world.kinds[enemy.kind].heavy:
        dx, dy = resized(enemy.x - x, enemy.y - y, distance)
        enemy.x, enemy.y = reach_out(world, enemy.x, enemy.y, dx, dy, ENEMIES)
        enemy.stunned_until = max(enemy.stunned_until, world.state.tick + ticks)


@routine
def hurt_friend(world: World, index: int, damage: int) -> None:
    friend, tick = world.friends[index], world.state.tick
    if friend.status & Status.SHELTERED:
        damage = (damage * (100 - world.rules.shelter_percent) + 99) // 100
    damage = _after_armour(damage, world.troops[friend.troop].armour if index else 0)
    friend.health = max(0, friend.health - damage)
    friend.hurt_at = tick
    tell(world, EventKind.HIT, friend.x, friend.y, 0, 0, index, damage)
    if friend.health == 0:
        tell(world, EventKind.FRIEND_FELL, friend.x, friend.y, 0, 0, index, 0)
        friend.status = 0
        if friend.role == Role.MAIDEN:
            friend.returns_at = tick + world.rules.return_ticks
        elif friend.role == Role.SOLDIER:
            world.squads[friend.squad].alive -= 1
        elif world.perks.rewind_seconds:
            friend.returns_at = tick + world.perks.rewind_seconds


@routine
def hurt_building(world: World, index: int, damage: int) -> int:
    """Returns the health that it lost."""
    building = world.buildings[index]
    lost: int = min(damage, building.health)
    if lost <= 0:
        return 0
    x, y = middle(building)
    building.health -= lost
    building.hurt_at = world.state.tick
    tell(world, EventKind.BUILDING_HIT, x, y, 0, 0, index, lost)
    if building.health == 0:
        tell(world, EventKind.BUILDING_FELL, x, y, 0, 0, index, 0)
        for row in range(building.y, building.y + building.size):
            for tile in range(row * SIZE + building.x, row * SIZE + building.x + building.size):
                world.owners[tile], world.blocks[tile] = -1, 0
        for way in range(WAYS):
            world.goals[way] = -1
        if world.perks.collapse_damage and building.kind != BuildingKind.TRAP:
            tell(world, EventKind.BLAST, x, y, 0, 0, 0, world.perks.collapse_tiles)
            hurt_around(world, x, y, world.perks.collapse_tiles, world.perks.collapse_damage, GROUNDED)
    return lost


@routine
def hurt_buildings_around(world: World, x: int, y: int, radius: int, damage: int) -> int:
    """Each is hit once, by its nearest tile. Returns what the shrine lost."""
    first, last = tile_at(x - radius, y - radius), tile_at(x + radius, y + radius)
    shrine_lost = 0
    for row in range(first >> 6, (last >> 6) + 1):
        for tile in range(row * SIZE + (first & SIZE - 1), row * SIZE + (last & SIZE - 1) + 1):
            if world.blocks[tile] & ENEMIES:
                index = world.owners[tile]
                near_x, near_y = nearest_point(world.buildings[index], x, y)
                if tile_at(near_x, near_y) == tile and length(near_x - x, near_y - y) <= radius:
                    lost = hurt_building(world, index, damage)
                    shrine_lost += lost if index == world.state.shrine else 0
    return shrine_lost


@inlined
def nearest_point(building: Any, x: int, y: int) -> tuple[int, int]:
    west, north, span = building.x * TILE, building.y * TILE, building.size * TILE - 1
    return min(max(x, west), west + span), min(max(y, north), north + span)
