"""Squads at their posts, and the maiden's escorts."""

from typing import Any

from pour_decisions.sand.kernel.compiling import wide
from pour_decisions.shrine.battle.kernel.compiling import inlined, routine
from pour_decisions.shrine.battle.kernel.harm import (
    GROUNDED,
    PLAIN,
    THROUGH_ARMOUR,
    hurt,
    hurt_around,
    hurt_behind,
    stagger,
)
from pour_decisions.shrine.battle.kernel.layout import ESCORT_WAY, FRIENDS, SQUAD_WAYS, TURN, World
from pour_decisions.shrine.battle.kernel.space import centre, is_clear, length, middle, reach_out, tell, tile_at
from pour_decisions.shrine.battle.kernel.units import SIZE, SQUAD_SIZE, TILE, EventKind, Role, Status
from pour_decisions.shrine.battle.kernel.walking import MELEE, RETRY_TICKS, next_tile, pick, turn_on, walk

_INNER_ESCORTS = 6
_OUTER_ESCORTS = 10
_SQUAD_RING = 160
_TOWER_RING = 75  # for each tile of the tower's side
_NEAR = 3 * TILE // 2  # from here a soldier walks straight to its place


@inlined
def _mans_tower(world: World, squad: Any) -> bool:
    return bool(squad.tower and world.buildings[squad.building].health > 0 and not world.troops[squad.troop].sally)


@routine
def place_of(world: World, friend: Any) -> tuple[int, int]:
    """Where it stands when it has nothing to chase."""
    stopped = FRIENDS
    if friend.role == Role.ESCORT:
        x, y = wide(world.friends[0].x), wide(world.friends[0].y)
        if friend.slot < _INNER_ESCORTS:
            turn, radius = friend.slot * TURN // _INNER_ESCORTS, TILE * 7 // 8
        else:
            turn, radius = (friend.slot - _INNER_ESCORTS) * 3 % _OUTER_ESCORTS * TURN // _OUTER_ESCORTS, TILE * 13 // 8
    else:
        squad = world.squads[friend.squad]
        turn, radius = friend.slot * TURN // SQUAD_SIZE, _SQUAD_RING
        x, y = centre(squad.foot)
        if _mans_tower(world, squad):
            x, y = middle(world.buildings[squad.building])
            radius, stopped = _TOWER_RING * world.buildings[squad.building].size, 0
    return reach_out(
        world, x, y, world.circle[2 * turn] * radius >> 8, world.circle[2 * turn + 1] * radius >> 8, stopped
    )


@routine
def _attack(world: World, friend: Any, troop: Any) -> None:
    tick, x, y, maiden = world.state.tick, friend.x, friend.y, world.friends[0]
    height = MELEE
    if troop.shoots:
        height = world.heights[tile_at(x, y)] + (world.rules.tower_height if friend.status & Status.SHELTERED else 0)
    target = pick(world, x, y, troop.range, height, troop.picks_strongest > 0)
    if target < 0:
        friend.ready_at = tick + RETRY_TICKS
        return
    enemy, damage = world.enemies[target], (troop.damage * friend.power + 50) // 100
    drummed = maiden.health > 0 and length(x - maiden.x, y - maiden.y) <= world.perks.drum_tiles
    friend.ready_at = tick + troop.reload * 100 // (100 + (world.perks.drum_percent if drummed else 0))
    turn_on(world, friend, enemy)
    tell(world, EventKind.SHOT, x, y, enemy.x, enemy.y, friend.troop, damage)
    manner = (THROUGH_ARMOUR if troop.ignores_armour else PLAIN) | (PLAIN if troop.shoots else GROUNDED)
    if troop.pierces:
        hurt_behind(world, x, y, enemy, troop.pierces, damage, manner)
    if troop.sweep:
        hurt_around(world, enemy.was_x, enemy.was_y, troop.sweep, damage, manner)
    else:
        hurt(world, enemy, damage, manner)
    if troop.shove:
        stagger(world, enemy, x, y, troop.shove, 0)


@routine
def _sally(world: World, friend: Any, troop: Any, x: int, y: int, speed: int) -> bool:
    """Goes for the nearest enemy that it can walk straight to, within its sally of x, y."""
    target = pick(world, friend.x, friend.y, troop.sally, MELEE, False)
    if target < 0:
        return False
    enemy = world.enemies[target]
    if length(enemy.x - x, enemy.y - y) > troop.sally + troop.range:
        return False
    if not is_clear(world, friend.x, friend.y, enemy.x, enemy.y, FRIENDS):
        return False
    if length(enemy.x - friend.x, enemy.y - friend.y) > troop.range:
        # Each comes at it from its own side, so that a squad does not stand in one spot.
        turn = friend.slot * TURN // SQUAD_SIZE % TURN
        aside_x, aside_y = world.circle[2 * turn] * troop.range >> 9, world.circle[2 * turn + 1] * troop.range >> 9
        walk(world, friend, enemy.x + aside_x, enemy.y + aside_y, speed, FRIENDS)
    return True


@routine
def _march(world: World, friend: Any, troop: Any) -> None:
    squad, tile = world.squads[friend.squad], tile_at(friend.x, friend.y)
    mans = _mans_tower(world, squad)
    friend.status = Status.SHELTERED if mans and world.owners[tile] == squad.building else 0
    x, y = place_of(world, friend)
    distance = length(x - friend.x, y - friend.y)
    if troop.sally and distance <= troop.sally + troop.range and _sally(world, friend, troop, x, y, troop.speed):
        return
    if distance > _NEAR and not friend.status:
        goal = squad.y * SIZE + squad.x if mans else squad.foot
        ahead = next_tile(world, SQUAD_WAYS + friend.squad, goal, tile)
        if ahead != tile:
            x, y = centre(ahead)
            turn = friend.slot * TURN // SQUAD_SIZE
            x, y = x + (world.circle[2 * turn] >> 2), y + (world.circle[2 * turn + 1] >> 2)
    walk(world, friend, x, y, troop.speed, 0)


@routine
def _follow(world: World, friend: Any, troop: Any) -> None:
    maiden, rules = world.friends[0], world.rules
    friend.status = 0
    if maiden.health <= 0:
        return
    speed = max(troop.speed, rules.speed * (115 + world.state.maiden_speed) // 100)
    x, y = place_of(world, friend)
    distance = length(x - friend.x, y - friend.y)
    if troop.sally and distance <= troop.sally and _sally(world, friend, troop, maiden.x, maiden.y, speed):
        return
    if distance > rules.leash or not is_clear(world, friend.x, friend.y, x, y, FRIENDS):
        tile = tile_at(friend.x, friend.y)
        ahead = next_tile(world, ESCORT_WAY, tile_at(maiden.x, maiden.y), tile)
        if ahead < 0:
            friend.x = friend.was_x = x
            friend.y = friend.was_y = y
        elif ahead != tile:
            x, y = centre(ahead)
    walk(world, friend, x, y, speed, FRIENDS)


@routine
def _fall_back(world: World, index: int) -> None:
    """To the nearest free and sound post that is nearer the shrine. The shrine's own posts are always sound."""
    squad = world.squads[index]
    best, nearest = -1, 1 << 30
    for place in range(world.state.post_count):
        post = world.posts[place]
        distance = length(post.x - squad.x, post.y - squad.y)
        if post.remoteness >= squad.remoteness or distance >= nearest:
            continue
        free = True
        for other in range(world.state.squad_count):
            rival = world.squads[other]
            same_tower = post.tower > 0 and rival.tower > 0 and rival.building == post.building
            if rival.alive and (same_tower or (rival.x == post.x and rival.y == post.y)):
                free = False
        guards = post.building >= 0 and post.building != world.state.shrine
        if free and not (guards and _is_failing(world, post.building, squad)):
            best, nearest = place, distance
    if best >= 0:
        post = world.posts[best]
        x, y = centre(squad.y * SIZE + squad.x)
        to_x, to_y = centre(post.y * SIZE + post.x)
        tell(world, EventKind.FELL_BACK, x, y, to_x, to_y, index, 0)
        squad.x, squad.y, squad.foot, squad.building = post.x, post.y, post.foot, post.building
        squad.tower, squad.remoteness, squad.posted_at = post.tower, post.remoteness, world.state.tick


@inlined
def _is_failing(world: World, index: int, squad: Any) -> bool:
    building = world.buildings[index]
    return bool(building.health * 100 <= building.max_health * squad.fall_back_percent)


@routine
def move_troops(world: World) -> None:
    state = world.state
    for index in range(state.squad_count):
        squad = world.squads[index]
        if squad.auto and squad.alive and squad.building >= 0 and squad.building != state.shrine:
            building = world.buildings[squad.building]
            # Only damage since it came counts, so a squad can be sent to a battered tower on purpose.
            if building.hurt_at >= squad.posted_at and _is_failing(world, squad.building, squad):
                _fall_back(world, index)
    for index in range(1, state.friend_count):
        friend = world.friends[index]
        troop = world.troops[friend.troop]
        if friend.health <= 0:
            if 0 < friend.returns_at <= state.tick and world.friends[0].health > 0:
                friend.health, friend.returns_at = friend.max_health, 0
                friend.x, friend.y = place_of(world, friend)
                friend.was_x, friend.was_y = friend.x, friend.y
                tell(world, EventKind.FRIEND_RETURNED, friend.x, friend.y, 0, 0, index, 0)
            continue
        if friend.role == Role.ESCORT:
            _follow(world, friend, troop)
        else:
            _march(world, friend, troop)
        if friend.ready_at <= state.tick:
            _attack(world, friend, troop)
