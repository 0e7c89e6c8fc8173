"""The maiden: her steps, her two attacks, and the skills that act by themselves."""

from typing import Any

from pour_decisions.sand.kernel.compiling import wide
from pour_decisions.shrine.battle.kernel.compiling import inlined, routine
from pour_decisions.shrine.battle.kernel.ground import pour
from pour_decisions.shrine.battle.kernel.harm import (
    BY_MAIDEN,
    PLAIN,
    hurt,
    hurt_around,
    hurt_behind,
    nearest_point,
    stagger,
)
from pour_decisions.shrine.battle.kernel.layout import FOXFIRE_SLOTS, FRIENDS, MAIDEN_WAY, TURN, World
from pour_decisions.shrine.battle.kernel.space import centre, gather, length, middle, tell, tile_at
from pour_decisions.shrine.battle.kernel.units import TICKS_PER_SECOND, TILE, BuildingKind, EventKind, Role, Status
from pour_decisions.shrine.battle.kernel.walking import MELEE, RETRY_TICKS, next_tile, pick, turn_on, walk

_FOXFIRE_RADIUS = TILE * 5 // 8
_FOXFIRE_PERIOD = 4
_MOST_HEALTH = 1 << 30


@routine
def fit_out(world: World) -> None:
    """Sets everyone's health and power from her level and skills. The living gain what their maximum gains."""
    state, rules, perks = world.state, world.rules, world.perks
    for index in range(state.friend_count):
        friend = world.friends[index]
        if friend.role == Role.MAIDEN:
            percent = 100 + (state.level - 1) * rules.level_health_percent
            health = rules.health * percent * (100 + state.maiden_health + perks.health_percent) // 10_000
            power = (100 + (state.level - 1) * rules.level_damage_percent) * (100 + state.maiden_damage) // 100
        else:
            health, power = world.troops[friend.troop].health * (100 + state.troop_health), 100 + state.troop_damage
            if friend.role == Role.ESCORT:
                health = health * rules.escort_health_percent * (100 + perks.escort_percent) // 10_000
                power = power * rules.escort_damage_percent * (100 + perks.escort_percent) // 10_000
            health //= 100
        health = min(max(health, 1), _MOST_HEALTH)
        if friend.health > 0 or friend.max_health == 0:
            friend.health += health - friend.max_health
        friend.max_health, friend.power = health, power
    state.unfitted = 0


@inlined
def _reloaded_at(world: World, ticks: int) -> int:
    return wide(world.state.tick + ticks * 100 // (100 + world.state.frenzy * world.perks.frenzy_percent))


@routine
def _finish(world: World, enemy: Any) -> None:
    """Banishment takes any but a boss."""
    if enemy.health * 100 <= enemy.max_health * world.perks.execute_percent and not world.kinds[enemy.kind].boss:
        enemy.health = 0


@routine
def _swing_wand(world: World, maiden: Any) -> None:
    state, rules, perks = world.state, world.rules, world.perks
    target = pick(world, maiden.x, maiden.y, max(rules.wand_range, perks.sweep_tiles), MELEE, False)
    if target < 0:
        state.wand_ready_at = state.tick + 2
        return
    state.wand_ready_at = _reloaded_at(world, rules.wand_reload)
    enemy = world.enemies[target]
    turn_on(world, maiden, enemy)
    tell(world, EventKind.SLASH, maiden.x, maiden.y, enemy.x, enemy.y, 0, perks.sweep_tiles)
    count, world.found[0] = 1, target
    if perks.sweep_tiles:
        count = gather(world, maiden.x, maiden.y, max(rules.wand_range, perks.sweep_tiles))
    damage = rules.wand_damage * maiden.power * (100 + perks.wand_percent) // 10_000
    for place in range(count):
        enemy = world.enemies[world.found[place]]
        hurt(world, enemy, damage, BY_MAIDEN)
        maiden.health = min(maiden.max_health, maiden.health + perks.drain_health)
        if perks.shove_tiles:
            stagger(world, enemy, maiden.x, maiden.y, perks.shove_tiles, perks.shove_seconds)


@routine
def _leap(world: World, enemy: Any, damage: int) -> None:
    """Lightning goes on to the nearest enemy that nothing has hurt on this tick."""
    for _ in range(world.perks.chain_leaps):
        best, nearest = -1, 1 << 30
        for place in range(gather(world, enemy.x, enemy.y, world.perks.chain_tiles)):
            other = world.enemies[world.found[place]]
            distance = length(other.x - enemy.x, other.y - enemy.y)
            if distance < nearest and other.hurt_at != world.state.tick:
                best, nearest = wide(world.found[place]), distance
        if best < 0:
            return
        other = world.enemies[best]
        tell(world, EventKind.LIGHTNING, enemy.x, enemy.y, other.x, other.y, 0, 0)
        hurt(world, other, damage, BY_MAIDEN)
        enemy = other


@routine
def _cast_charm(world: World, maiden: Any) -> None:
    state, rules, perks = world.state, world.rules, world.perks
    x, y = maiden.x, maiden.y
    reach = rules.charm_range + perks.range_tiles
    target = pick(world, x, y, reach, world.heights[tile_at(x, y)], perks.slayer_percent > 0)
    if target < 0:
        maiden.ready_at = state.tick + RETRY_TICKS
        return
    maiden.ready_at = _reloaded_at(world, rules.charm_reload)
    state.charms += 1
    enemy, percent = world.enemies[target], 100 + perks.charm_percent
    if state.tick - state.moved_at >= perks.aim_seconds:
        percent += perks.aim_percent
    damage = rules.charm_damage * maiden.power * percent // 10_000
    turn_on(world, maiden, enemy)
    tell(world, EventKind.SHOT, x, y, enemy.x, enemy.y, -1, damage)
    slaying = perks.slayer_percent if world.kinds[enemy.kind].heavy else 0
    hurt(world, enemy, damage * (100 + slaying) // 100, BY_MAIDEN)
    _finish(world, enemy)
    if perks.pierce_count:
        hurt_behind(world, x, y, enemy, perks.pierce_count, damage, BY_MAIDEN)
    _leap(world, enemy, damage * perks.chain_percent // 100)
    if perks.curse_seconds:
        for place in range(gather(world, enemy.x, enemy.y, perks.curse_tiles)):
            world.enemies[world.found[place]].cursed_until = state.tick + perks.curse_seconds
    if perks.kindle_every and state.charms % perks.kindle_every == 0:
        pour(world, tile_at(enemy.x, enemy.y), rules.kindling, rules.film)


@routine
def _use_auras(world: World, maiden: Any) -> None:
    state, rules, perks, tick = world.state, world.rules, world.perks, world.state.tick
    x, y = maiden.x, maiden.y
    damage = perks.ring_damage * maiden.power // 100
    if damage and tick >= state.ring_ready_at and hurt_around(world, x, y, perks.ring_tiles, damage, BY_MAIDEN):
        state.ring_ready_at = tick + perks.ring_seconds
        tell(world, EventKind.RING, x, y, 0, 0, 0, perks.ring_tiles)
    flames = min(perks.foxfire_count, FOXFIRE_SLOTS)
    for flame in range(flames):
        turn = (tick + flame * TURN // flames) % TURN
        flame_x = x + (world.circle[2 * turn] * perks.foxfire_tiles >> 8)
        flame_y = y + (world.circle[2 * turn + 1] * perks.foxfire_tiles >> 8)
        world.foxfires[2 * flame], world.foxfires[2 * flame + 1] = flame_x, flame_y
        damage = perks.foxfire_damage * maiden.power // 100
        if tick % _FOXFIRE_PERIOD == 0 and hurt_around(world, flame_x, flame_y, _FOXFIRE_RADIUS, damage, BY_MAIDEN):
            tell(world, EventKind.FOXFIRE, flame_x, flame_y, 0, 0, 0, 0)
    if tick % TICKS_PER_SECOND:
        return
    if tick - maiden.hurt_at >= rules.rest_ticks:
        maiden.health = min(maiden.max_health, maiden.health + maiden.max_health * rules.rest_percent // 100)
    for index in range(state.friend_count if perks.prayer_health else 0):
        friend = world.friends[index]
        if friend.health > 0 and length(friend.x - x, friend.y - y) <= perks.prayer_tiles:
            friend.health = min(friend.max_health, friend.health + perks.prayer_health)
    for index in range(state.building_count if perks.mend_health else 0):
        building = world.buildings[index]
        near_x, near_y = nearest_point(building, x, y)
        if building.health > 0 and length(near_x - x, near_y - y) <= perks.mend_tiles:
            building.health = min(building.max_health, building.health + perks.mend_health)


@routine
def _take_a_step(world: World, maiden: Any) -> None:
    state = world.state
    speed = world.rules.speed * (100 + state.maiden_speed) // 100
    if state.goal >= 0:
        tile = tile_at(maiden.x, maiden.y)
        ahead = next_tile(world, MAIDEN_WAY, state.goal, tile)
        x, y = centre(tile if world.blocks[ahead] & FRIENDS else ahead)
        walk(world, maiden, x, y, speed, FRIENDS)
        if not maiden.status & Status.MOVING:
            state.goal = -1
    elif state.steer_x or state.steer_y:
        speed = speed * min(100, length(state.steer_x, state.steer_y)) // 100
        walk(world, maiden, maiden.x + state.steer_x * TILE, maiden.y + state.steer_y * TILE, speed, FRIENDS)
    if maiden.status & Status.MOVING:
        state.moved_at = state.tick


@routine
def move_maiden(world: World) -> None:
    state, maiden = world.state, world.friends[0]
    maiden.status = 0
    if maiden.health <= 0:
        if state.tick < maiden.returns_at:
            return
        maiden.x, maiden.y = centre(state.home)
        maiden.was_x, maiden.was_y = maiden.x, maiden.y
        maiden.health, maiden.returns_at, state.goal = maiden.max_health, 0, -1
        tell(world, EventKind.FRIEND_RETURNED, maiden.x, maiden.y, 0, 0, 0, 0)
    if state.tick >= state.frenzy_until:
        state.frenzy = 0
    _take_a_step(world, maiden)
    if state.wand_ready_at <= state.tick:
        _swing_wand(world, maiden)
    if maiden.ready_at <= state.tick:
        _cast_charm(world, maiden)
    _use_auras(world, maiden)


@routine
def fire_sentries(world: World) -> None:
    perks = world.perks
    for index in range(world.state.building_count):
        tower = world.buildings[index]
        due = (world.state.tick + index) % max(1, perks.sentry_seconds) == 0
        if tower.kind == BuildingKind.TOWER and tower.health > 0 and due:
            x, y = middle(tower)
            target = pick(world, x, y, perks.sentry_tiles, world.heights[tile_at(x, y)], False)
            if target >= 0:
                enemy = world.enemies[target]
                tell(world, EventKind.SHOT, x, y, enemy.x, enemy.y, -2, perks.sentry_damage)
                hurt(world, enemy, perks.sentry_damage, PLAIN)
