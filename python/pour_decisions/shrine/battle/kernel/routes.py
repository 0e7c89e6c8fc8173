"""Flow fields. No tile is impassable, only dear, so every tile has a way to the goal."""

from pour_decisions.sand.kernel.compiling import wide
from pour_decisions.shrine.battle.kernel.compiling import inlined, routine
from pour_decisions.shrine.battle.kernel.ground import pace_on
from pour_decisions.shrine.battle.kernel.layout import (
    ARRIVED,
    BREAKS,
    BUCKETS,
    ENEMIES,
    ESCORT_WAY,
    FRIENDS,
    MAIDEN_WAY,
    SQUAD_WAYS,
    SWIMS,
    UNREACHED,
    World,
)
from pour_decisions.shrine.battle.kernel.space import heading, roll
from pour_decisions.shrine.battle.kernel.units import SIZE, TILE, TILES

_STRIDE = 16  # the cost of one flat, bare tile
_BARRED = 6000
_FAR = 1 << 30


@inlined
def _enemy_toll(world: World, gait: int, tile: int) -> int:
    rules = world.rules
    # A little unevenness bends the ranks, which would otherwise march along the eight directions.
    toll: int = _STRIDE + (roll(tile, 0) & 3)
    if world.blocks[tile] & ENEMIES:
        per_tile = rules.breaker_health_per_tile if gait == BREAKS else rules.walker_health_per_tile
        return min(_BARRED, toll + wide(world.buildings[world.owners[tile]].health * _STRIDE // per_tile))
    percent = (world.starts[tile + 1] - world.starts[tile]) * rules.crowding_percent
    if world.materials[tile]:
        percent += world.stuff[world.materials[tile]].damage * rules.fear_percent
        if gait != SWIMS:
            percent += 10_000 // pace_on(world, tile) - 100
    return min(_BARRED, toll + wide(percent * _STRIDE // 100))


@inlined
def _friend_toll(world: World, way: int, tile: int) -> int:
    if world.blocks[tile] & FRIENDS:
        return 4 * _STRIDE * 100 // wide(world.rules.scramble_percent) if way >= SQUAD_WAYS else _BARRED
    return _STRIDE * 100 // pace_on(world, tile) if world.materials[tile] else _STRIDE


@routine
def lay_way(world: World, way: int, goal: int, size: int) -> None:
    """Dijkstra outwards from a square of tiles, with a ring of buckets for its queue."""
    costs, tolls, buckets, queue, field = world.costs, world.tolls, world.buckets, world.queue, way * TILES
    stopped = ENEMIES if way < MAIDEN_WAY else FRIENDS
    climb = world.rules.climb_percent * _STRIDE // 100
    limit = world.rules.leash * _STRIDE // TILE if way == ESCORT_WAY else _FAR
    for tile in range(TILES):
        tolls[tile] = _enemy_toll(world, way, tile) if way < MAIDEN_WAY else _friend_toll(world, way, tile)
        costs[tile], world.ways[field + tile] = _FAR, UNREACHED
    for bucket in range(BUCKETS):
        buckets[bucket] = -1
    used = 0
    for row in range(size):
        for tile in range(goal + row * SIZE, goal + row * SIZE + size):
            costs[tile], tolls[tile], world.ways[field + tile] = 0, _STRIDE, ARRIVED
            queue[used], queue[used + 1], buckets[0] = tile, buckets[0], used
            used += 2
    waiting, cost = used // 2, 0
    while waiting and cost <= limit:
        entry = buckets[cost & BUCKETS - 1]
        if entry < 0:
            cost += 1
            continue
        tile = wide(queue[entry])
        buckets[cost & BUCKETS - 1] = queue[entry + 1]
        waiting -= 1
        if costs[tile] != cost:
            continue
        for direction in range(8):
            dx, dy = heading(direction)
            x, y = (tile & SIZE - 1) - dx, (tile >> 6) - dy
            source = y * SIZE + x
            if (x | y) & -SIZE or costs[source] <= cost:
                continue
            toll = wide(tolls[tile])
            if direction & 1:
                left, right = source + dx, source + dy * SIZE
                if (world.blocks[tile] | world.blocks[source] | world.blocks[left] | world.blocks[right]) & stopped:
                    continue
                toll = max(toll, min(tolls[left], tolls[right])) * 181 >> 7
            toll += max(0, wide(world.heights[tile]) - wide(world.heights[source])) * climb
            total = cost + min(toll, BUCKETS - 1)
            if total < costs[source] and total <= limit:
                costs[source], world.ways[field + source] = total, direction
                bucket = total & BUCKETS - 1
                queue[used], queue[used + 1], buckets[bucket] = source, buckets[bucket], used
                used += 2
                waiting += 1
    world.goals[way] = goal
