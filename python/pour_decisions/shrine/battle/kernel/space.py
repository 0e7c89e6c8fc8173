"""Lengths, lines and walls, the grid that finds enemies by place, and the event buffer."""

from typing import Any

from pour_decisions.shrine.battle.kernel.compiling import inlined, routine
from pour_decisions.shrine.battle.kernel.layout import EVENT_SLOTS, FLIES, RESERVED_EVENTS, World
from pour_decisions.shrine.battle.kernel.units import SIZE, TILE, TILES, EventKind

EDGE = SIZE * TILE - 1
HALF = TILE // 2
_EASING = 8  # a body that finds itself too near a wall leaves by this much a tick
_FREQUENT = sum(
    1 << EventKind[name]
    for name in ("SHOT", "ENEMY_SHOT", "HIT", "DEATH", "BLAST", "REACTION", "BUILDING_HIT", "LIGHTNING", "FOXFIRE")
)


@inlined
def length(dx: int, dy: int) -> int:
    """Within 3% of the true length."""
    long, short = max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
    return max(long, long - (long >> 3) + (short >> 1))


@inlined
def resized(dx: int, dy: int, size: int) -> tuple[int, int]:
    scale = (size << 16) // max(1, length(dx, dy))
    return (dx * scale + 0x8000) >> 16, (dy * scale + 0x8000) >> 16


@inlined
def tile_at(x: int, y: int) -> int:
    """The nearest tile, for a position off the field."""
    return (min(max(y, 0), EDGE) >> 8) * SIZE + (min(max(x, 0), EDGE) >> 8)


@inlined
def centre(tile: int) -> tuple[int, int]:
    return (tile & SIZE - 1) * TILE + HALF, (tile >> 6) * TILE + HALF


@inlined
def middle(building: Any) -> tuple[int, int]:
    return building.x * TILE + building.size * HALF, building.y * TILE + building.size * HALF


@inlined
def heading(direction: int) -> tuple[int, int]:
    """The step in tiles for one of a field's eight directions, from two bits each."""
    return (0x901A >> 2 * direction & 3) - 1, (0x01A9 >> 2 * direction & 3) - 1


@inlined
def roll(first: int, second: int) -> int:
    """Sixteen bits of a hash. Chance needs no state, so nothing depends on the order in which it is asked for."""
    mixed = (first * 0x2C1B3C6D + second * 0x297A2D39 + 0x1B873593) & 0xFFFFFFFF
    mixed = ((mixed ^ mixed >> 15) * 0x2C1B3C6D) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 13) * 0x297A2D39) >> 16 & 0xFFFF


@inlined
def _slide_along(world: World, at: int, step: int, tile: int, stride: int, margin: int, stopped: int) -> int:
    start, to = at & -TILE, at + step
    if to > start + TILE - 1 - margin:
        if start + TILE > EDGE or world.blocks[tile + stride] & stopped:
            return min(to, max(start + TILE - 1 - margin, at - _EASING))
    elif to < start + margin and (start == 0 or world.blocks[tile - stride] & stopped):
        return max(to, min(start + margin, at + _EASING))
    return to


@inlined
def slide(world: World, x: int, y: int, dx: int, dy: int, margin: int, stopped: int) -> tuple[int, int]:
    """A step of under a tile, one axis at a time, so that it enters no wall and cuts no corner."""
    dx, dy = min(max(dx, 1 - TILE), TILE - 1), min(max(dy, 1 - TILE), TILE - 1)
    x = _slide_along(world, x, dx, (y >> 8) * SIZE + (x >> 8), 1, margin, stopped)
    return x, _slide_along(world, y, dy, (y >> 8) * SIZE + (x >> 8), SIZE, margin, stopped)


@routine
def reach_out(world: World, x: int, y: int, dx: int, dy: int, stopped: int) -> tuple[int, int]:
    """Where a move of any length ends, short of any wall."""
    parts = max(abs(dx), abs(dy)) // TILE + 1
    for _ in range(parts):
        x, y = slide(world, x, y, dx // parts, dy // parts, TILE // 4, stopped)
    return x, y


@routine
def is_clear(world: World, x: int, y: int, to_x: int, to_y: int, stopped: int) -> bool:
    """Whether no wall stands between two positions. The tiles at the ends do not count."""
    tile, last = tile_at(x, y), tile_at(to_x, to_y)
    dx, dy = abs(to_x - x), abs(to_y - y)
    gap_x = TILE - (x & TILE - 1) if to_x > x else x & TILE - 1
    gap_y = TILE - (y & TILE - 1) if to_y > y else y & TILE - 1
    while tile != last:
        if tile >> 6 == last >> 6 or ((tile ^ last) & SIZE - 1 and gap_x * dy < gap_y * dx):
            tile += 1 if to_x > x else -1
            gap_x += TILE
        else:
            tile += SIZE if to_y > y else -SIZE
            gap_y += TILE
        if tile != last and world.blocks[tile] & stopped:
            return False
    return True


@routine
def sort_enemies(world: World) -> None:
    """A counting sort by tile, so the enemies along a row of tiles are one run of `neighbours`."""
    starts, count = world.starts, world.state.enemy_count
    for tile in range(TILES + 2):
        starts[tile] = 0
    for index in range(count):
        enemy = world.enemies[index]
        starts[tile_at(enemy.x, enemy.y) + 2] += 1
    total = 0
    for tile in range(TILES + 2):
        total += starts[tile]
        starts[tile] = total
    for index in range(count):
        enemy = world.enemies[index]
        kind, after = world.kinds[enemy.kind], tile_at(enemy.x, enemy.y) + 1
        entry = world.neighbours[starts[after]]
        starts[after] += 1
        entry.x, entry.y, entry.index = enemy.x, enemy.y, index
        entry.radius = -kind.radius if kind.gait == FLIES else kind.radius


@routine
def gather(world: World, x: int, y: int, radius: int) -> int:
    """Puts in `found` the living enemies whose bodies touch a disc, and counts them."""
    span = radius + world.rules.largest_radius
    first, last = tile_at(x - span, y - span), tile_at(x + span, y + span)
    count = 0
    for row in range(first >> 6, (last >> 6) + 1):
        west, east = row * SIZE + (first & SIZE - 1), row * SIZE + (last & SIZE - 1)
        for place in range(world.starts[west], world.starts[east + 1]):
            entry = world.neighbours[place]
            dx, dy, touch = entry.x - x, entry.y - y, radius + abs(entry.radius)
            if dx * dx + dy * dy <= touch * touch and world.enemies[entry.index].health > 0:
                world.found[count] = entry.index
                count += 1
    return count


@routine
def tell(world: World, kind: int, x: int, y: int, to_x: int, to_y: int, what: int, amount: int) -> None:
    count = world.scratch.event_count
    if count < EVENT_SLOTS - (RESERVED_EVENTS if _FREQUENT >> kind & 1 else 0):
        event = world.events[count]
        event.kind, event.tick, event.x, event.y = kind, world.state.tick, x, y
        event.to_x, event.to_y, event.what, event.amount = to_x, to_y, what, amount
        world.scratch.event_count = count + 1
