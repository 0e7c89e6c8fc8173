"""One tick, and the kernel's only entry. Each further entry would compile all that it calls again."""

from typing import Any

from pour_decisions.sand.kernel.addresses import pointer, reference
from pour_decisions.sand.kernel.compiling import entry, pasted
from pour_decisions.shrine.battle.kernel.compiling import routine
from pour_decisions.shrine.battle.kernel.crowd import release_swarms
from pour_decisions.shrine.battle.kernel.deaths import reap
from pour_decisions.shrine.battle.kernel.enemies import move_enemies
from pour_decisions.shrine.battle.kernel.ground import land_vials, step_ground
from pour_decisions.shrine.battle.kernel.harm import FADED
from pour_decisions.shrine.battle.kernel.layout import FLIES, GROUND_PERIOD, SETTLE, SURVEY, World
from pour_decisions.shrine.battle.kernel.maiden import fire_sentries, fit_out, move_maiden
from pour_decisions.shrine.battle.kernel.routes import lay_way
from pour_decisions.shrine.battle.kernel.space import sort_enemies, tell
from pour_decisions.shrine.battle.kernel.troops import move_troops, place_of
from pour_decisions.shrine.battle.kernel.units import SIZE, EventKind, Outcome

_REROUTE_TICKS = 40  # how long enemies take to notice a changed ground, a weakened wall or a queue


@routine
def _begin_tick(world: World) -> int:
    """Notes where everyone was. Returns a bit for each gait that is on the field."""
    gaits = 0
    for index in range(world.state.enemy_count):
        enemy = world.enemies[index]
        enemy.was_x, enemy.was_y = enemy.x, enemy.y
        gaits |= 1 << world.kinds[enemy.kind].gait
    for index in range(world.state.friend_count):
        friend = world.friends[index]
        friend.was_x, friend.was_y = friend.x, friend.y
    return gaits


@routine
def _fade(world: World) -> None:
    """Dawn takes an even share of what health is left, and the last of it on its last tick."""
    state = world.state
    if state.tick == state.dawn:
        tell(world, EventKind.DAWN, 0, 0, 0, 0, 0, 0)
    ticks_left = max(1, state.dawn + world.rules.fade_ticks - state.tick)
    for index in range(state.enemy_count):
        enemy = world.enemies[index]
        if enemy.health > 0:
            enemy.health -= enemy.health // ticks_left
            enemy.fate = FADED


@routine
def _end_tick(world: World) -> None:
    state, maiden = world.state, world.friends[0]
    while state.level <= world.rules.level_count and state.experience >= world.levels[state.level - 1]:
        state.level += 1
        state.unfitted = 1
        tell(world, EventKind.LEVEL_UP, maiden.x, maiden.y, 0, 0, 0, state.level)
    if world.buildings[state.shrine].health <= 0:
        state.outcome = Outcome.LOST
    elif state.enemy_count == 0 and state.to_come == 0:
        state.outcome = Outcome.HELD


@pasted
def _open(state: Any, rules: Any, scratch: Any, rows: Any) -> World:
    enemies, buildings, spawns, posts, kinds, troops, neighbours, found = rows
    opened = World(
        state,
        rules,
        scratch,
        state.perks,
        pointer(enemies),
        pointer(buildings),
        pointer(spawns),
        pointer(posts),
        pointer(kinds),
        pointer(troops),
        pointer(neighbours),
        pointer(found),
        pointer(rules.levels),
        pointer(rules.materials),
        pointer(rules.reactions),
        pointer(state.friends),
        pointer(state.squads),
        pointer(state.flights),
        pointer(state.foxfires),
        pointer(state.kills),
        pointer(state.shrine_damage),
        pointer(state.reacted),
        pointer(state.goals),
        pointer(state.changed_at),
        pointer(state.owners),
        pointer(state.lives),
        pointer(state.heights),
        pointer(state.blocks),
        pointer(state.materials),
        pointer(state.depths),
        pointer(state.springs),
        pointer(state.fed),
        pointer(state.ways),
        pointer(scratch.events),
        pointer(scratch.starts),
        pointer(scratch.tolls),
        pointer(scratch.costs),
        pointer(scratch.buckets),
        pointer(scratch.queue),
        pointer(rules.unharmed),
        pointer(rules.circle),
    )
    world: World = reference(opened)
    return world


@entry
def run(job: int, amount: int, states: Any, rules: Any, scratch: Any, rows: Any) -> None:
    """FIGHT plays `amount` ticks. SETTLE steps only the ground, until it rests. SURVEY lays the way of a gait."""
    world = _open(states[0], rules[0], scratch[0], rows)
    state = world.state
    shrine = world.buildings[state.shrine]
    goal = shrine.y * SIZE + shrine.x
    world.scratch.event_count = 0
    sort_enemies(world)
    if job == SURVEY:
        lay_way(world, amount, goal, shrine.size)
        return
    if job == SETTLE:
        for _ in range(amount):
            land_vials(world)
            state.tick += GROUND_PERIOD
            if not step_ground(world):
                break
        return
    if world.friends[0].max_health == 0:
        fit_out(world)
        for index in range(1, state.friend_count):
            friend = world.friends[index]
            friend.x, friend.y = place_of(world, friend)
        _begin_tick(world)
    for _ in range(amount):
        if state.outcome != Outcome.FIGHTING:
            break
        state.tick += 1
        if state.unfitted:
            fit_out(world)
        release_swarms(world)
        gaits = _begin_tick(world)
        land_vials(world)
        if state.tick % GROUND_PERIOD == 0:
            step_ground(world)
        for gait in range(FLIES):
            if (state.tick + gait * _REROUTE_TICKS // FLIES) % _REROUTE_TICKS == 0:
                world.goals[gait] = -1
            if gaits >> gait & 1 and world.goals[gait] != goal:
                lay_way(world, gait, goal, shrine.size)
        move_maiden(world)
        move_troops(world)
        if world.perks.sentry_damage:
            fire_sentries(world)
        move_enemies(world)
        if state.tick >= state.dawn:
            _fade(world)
        reap(world)
        sort_enemies(world)
        _end_tick(world)
