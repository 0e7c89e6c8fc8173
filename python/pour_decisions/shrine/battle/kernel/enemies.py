"""What each enemy does in a tick."""

from typing import Any

from pour_decisions.sand.kernel.compiling import wide
from pour_decisions.shrine.battle.kernel.compiling import inlined, routine
from pour_decisions.shrine.battle.kernel.crowd import jostle, on_slope, tread
from pour_decisions.shrine.battle.kernel.deaths import summon
from pour_decisions.shrine.battle.kernel.ground import pour
from pour_decisions.shrine.battle.kernel.harm import (
    BY_MAIDEN,
    GROUNDED,
    SPENT,
    THROUGH_ARMOUR,
    hurt,
    hurt_around,
    hurt_building,
    hurt_buildings_around,
    hurt_friend,
    nearest_point,
)
from pour_decisions.shrine.battle.kernel.layout import (
    ARRIVED,
    ENEMIES,
    FLIES,
    KIND_SLOTS,
    MATERIAL_SLOTS,
    TRAPPED,
    World,
)
from pour_decisions.shrine.battle.kernel.space import (
    HALF,
    centre,
    heading,
    is_clear,
    length,
    resized,
    roll,
    slide,
    tell,
    tile_at,
)
from pour_decisions.shrine.battle.kernel.units import TILE, TILES, EventKind, Status

_ARM = 150  # how far past its body an enemy strikes
_WIDEST_MARGIN = 100  # so that the largest body still fits a gap of one tile
_JAMMED = 60  # braked by this percentage, it strikes any building that it touches
_LOOK_PERIOD = 8


@routine
def _look_for_prey(world: World, enemy: Any, kind: Any) -> int:
    over_walls = kind.range > 0 or kind.gait == FLIES
    sight = max(kind.sight, kind.range) + kind.radius
    prey, nearest = -1, sight * sight
    for index in range(world.state.friend_count):
        friend = world.friends[index]
        dx, dy = friend.x - enemy.x, friend.y - enemy.y
        if dx * dx + dy * dy < nearest and friend.health > 0 and (over_walls or not friend.status & Status.SHELTERED):
            prey, nearest = index, dx * dx + dy * dy
    if prey < 0 or over_walls:
        return prey
    return prey if is_clear(world, enemy.x, enemy.y, world.friends[prey].x, world.friends[prey].y, ENEMIES) else -1


@inlined
def _blow(world: World, enemy: Any, percent: int) -> int:
    """Its damage, rounded by chance, so that weakening a small blow by a tenth still takes a tenth off."""
    exact = world.kinds[enemy.kind].damage * enemy.attack * percent
    return min(1 << 30, wide((exact + roll(enemy.id, world.state.tick) % 10_000) // 10_000))


@routine
def _shake(world: World, enemy: Any, radius: int) -> None:
    """A burst or a stomp."""
    for index in range(world.state.friend_count):
        friend = world.friends[index]
        if friend.health > 0 and length(friend.x - enemy.x, friend.y - enemy.y) <= radius:
            hurt_friend(world, index, _blow(world, enemy, 100))
    damage = _blow(world, enemy, world.kinds[enemy.kind].siege_percent)
    lost = hurt_buildings_around(world, enemy.x, enemy.y, radius, damage)
    world.shrine_damage[enemy.direction * KIND_SLOTS + enemy.kind] += lost


@routine
def _strike(world: World, enemy: Any, prey: int, building: int) -> None:
    kind, perks, tick = world.kinds[enemy.kind], world.perks, world.state.tick
    percent = 100
    if enemy.status & Status.WADING:
        percent += world.stuff[world.materials[tile_at(enemy.x, enemy.y)]].hampers_percent
    haste = 100 + (kind.rage_percent if enemy.status & Status.ENRAGED else 0)
    enemy.struck_at, enemy.ready_at = tick, tick + kind.reload * percent // haste
    if kind.bursts:
        enemy.health, enemy.fate = 0, SPENT
        tell(world, EventKind.BLAST, enemy.x, enemy.y, 0, 0, 0, kind.bursts)
        _shake(world, enemy, kind.bursts)
    elif prey >= 0:
        hurt_friend(world, prey, _blow(world, enemy, 100))
        if kind.range:
            friend = world.friends[prey]
            tell(world, EventKind.ENEMY_SHOT, enemy.x, enemy.y, friend.x, friend.y, enemy.kind, 0)
        elif prey == 0:
            hurt(world, enemy, perks.riposte_damage * world.friends[0].power // 100, BY_MAIDEN)
    else:
        lost = hurt_building(world, building, _blow(world, enemy, kind.siege_percent))
        if building == world.state.shrine:
            world.shrine_damage[enemy.direction * KIND_SLOTS + enemy.kind] += lost
        else:
            hurt(world, enemy, perks.spike_damage, THROUGH_ARMOUR)


@routine
def _use_powers(world: World, enemy: Any, kind: Any) -> None:
    tick = world.state.tick
    if kind.summon_count:
        summon(world, enemy, kind)
    if kind.stomp_radius and tick >= enemy.stomps_at:
        enemy.stomps_at = tick + kind.stomp_ticks
        tell(world, EventKind.STOMP, enemy.x, enemy.y, 0, 0, enemy.kind, kind.stomp_radius)
        _shake(world, enemy, kind.stomp_radius)
    if kind.breathes:
        for ahead in range(3):
            tile = tile_at(enemy.x + ahead * enemy.face_x, enemy.y + ahead * enemy.face_y)
            material = world.materials[tile]
            if world.stuff[material].liquid and world.reactions[material * MATERIAL_SLOTS + kind.breathes].index >= 0:
                pour(world, tile, kind.breathes, world.rules.film)


@routine
def _spring_trap(world: World, tile: int) -> None:
    rules, index = world.rules, world.owners[tile]
    x, y = centre(tile)
    hurt_building(world, index, world.buildings[index].health)
    tell(world, EventKind.BLAST, x, y, 0, 0, 0, rules.trap_radius)
    hurt_around(world, x, y, rules.trap_radius, rules.trap_damage, GROUNDED)
    pour(world, tile, rules.kindling, rules.film)


@routine
def _building_in_reach(world: World, enemy: Any, direction: int, reach: int) -> int:
    """The one in its way, or in a jam any that it touches."""
    for turn in range(4 if enemy.brake >= _JAMMED else 1 - (direction & 1)):
        dx, dy = heading((direction & 6) + 2 * turn & 7)
        tile = tile_at(enemy.x + dx * reach, enemy.y + dy * reach)
        if world.blocks[tile] & ENEMIES:
            return wide(world.owners[tile])
    return -1


@inlined
def _aim(world: World, enemy: Any, kind: Any, tile: int) -> tuple[int, int, bool]:
    """Where it wants to go, and whether it stands to fight. It strikes if it can."""
    ready = enemy.ready_at <= world.state.tick
    if enemy.prey >= 0 and world.friends[enemy.prey].health > 0:
        friend = world.friends[enemy.prey]
        dx, dy = friend.x - enemy.x, friend.y - enemy.y
        stands = length(dx, dy) <= max(kind.range, _ARM) + kind.radius
        if stands and ready:
            _strike(world, enemy, enemy.prey, -1)
        dx, dy = resized(dx, dy, TILE)
        return dx, dy, stands
    if kind.gait == FLIES:
        x, y = nearest_point(world.buildings[world.state.shrine], enemy.x, enemy.y)
        stands = length(x - enemy.x, y - enemy.y) <= _ARM + kind.radius
        if stands and ready:
            _strike(world, enemy, -1, world.state.shrine)
        dx, dy = resized(x - enemy.x, y - enemy.y, TILE)
        return dx, dy, stands
    direction = world.ways[kind.gait * TILES + tile] & ARRIVED - 1
    dx, dy = heading(direction)
    if ready and (enemy.brake >= _JAMMED or world.blocks[tile_at(enemy.x + dx * TILE, enemy.y + dy * TILE)]):
        building = _building_in_reach(world, enemy, direction, min(kind.radius + _ARM, TILE))
        if building >= 0:
            _strike(world, enemy, -1, building)
    size = 181 if direction & 1 else TILE
    return dx * size, dy * size, False


@routine
def move_enemies(world: World) -> None:
    perks, tick, maiden = world.perks, world.state.tick, world.friends[0]
    binding = perks.binding_tiles if maiden.health > 0 else 0
    for index in range(world.state.enemy_count):
        enemy = world.enemies[index]
        if enemy.health <= 0:
            continue
        kind, x, y, beat = world.kinds[enemy.kind], wide(enemy.x), wide(enemy.y), tick + enemy.id
        tile, flies, speed = tile_at(x, y), kind.gait == FLIES, wide(enemy.speed)
        enemy.status = Status.CURSED if enemy.cursed_until > tick else 0
        if not flies:
            if world.blocks[tile] & TRAPPED:
                _spring_trap(world, tile)
            if world.materials[tile] or enemy.burning_until > tick:
                speed = speed * tread(world, enemy, tile) // 100
            if enemy.health <= 0:
                continue
        if enemy.stunned_until > tick:
            enemy.status |= Status.STUNNED
            continue
        if kind.rage_percent and enemy.health * 2 < enemy.max_health:
            enemy.status |= Status.ENRAGED
            speed = speed * (100 + kind.rage_percent) // 100
        if binding and length(x - maiden.x, y - maiden.y) <= binding:
            enemy.status |= Status.SLOWED
            speed = speed * max(10, 100 - perks.binding_percent) // 100
        if beat % _LOOK_PERIOD == 0:
            enemy.prey = _look_for_prey(world, enemy, kind)
            if kind.summon_count or kind.stomp_radius or kind.breathes:
                _use_powers(world, enemy, kind)
        if beat & 1:
            jostle(world, index, enemy, -kind.radius if flies else kind.radius)
        want_x, want_y, stands = _aim(world, enemy, kind, tile)
        enemy.face_x += (want_x - enemy.face_x + 2) >> 2
        enemy.face_y += (want_y - enemy.face_y + 2) >> 2
        speed = 0 if stands else speed * (100 - enemy.brake) // 100
        if not flies:
            speed = on_slope(world, x, y, want_x, want_y, speed)
        # The rounding changes from tick to tick, so a crawl of under one position a tick still gets somewhere.
        rounding = (beat * 5 & 7) * 3200 + 1600
        dx = min(max((enemy.face_x * speed + rounding) // (100 * TILE) + enemy.push_x, -HALF), HALF)
        dy = min(max((enemy.face_y * speed + rounding) // (100 * TILE) + enemy.push_y, -HALF), HALF)
        enemy.x, enemy.y = slide(world, x, y, dx, dy, min(kind.radius, _WIDEST_MARGIN), 0 if flies else ENEMIES)
        if speed and abs(enemy.x - x) + abs(enemy.y - y) > 2:
            enemy.status |= Status.MOVING
