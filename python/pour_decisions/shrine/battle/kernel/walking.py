"""What the maiden and her troops share: walking, and choosing a target."""

from typing import Any

from pour_decisions.sand.kernel.compiling import wide
from pour_decisions.shrine.battle.kernel.compiling import inlined, routine
from pour_decisions.shrine.battle.kernel.crowd import on_slope
from pour_decisions.shrine.battle.kernel.ground import pace_on
from pour_decisions.shrine.battle.kernel.harm import is_aloft
from pour_decisions.shrine.battle.kernel.layout import ARRIVED, FRIENDS, UNREACHED, World
from pour_decisions.shrine.battle.kernel.routes import lay_way
from pour_decisions.shrine.battle.kernel.space import HALF, gather, heading, length, resized, slide, tile_at
from pour_decisions.shrine.battle.kernel.units import SIZE, TILE, TILES, Status

MELEE = -1  # in place of a height to shoot from
RETRY_TICKS = 4  # with nothing in range, this long until the next look
_MARGIN = TILE // 4


@routine
def walk(world: World, friend: Any, to_x: int, to_y: int, speed: int, stopped: int) -> None:
    """One tick's step. With nothing `stopped`, it scrambles over walls."""
    x, y = friend.x, friend.y
    distance, tile = length(to_x - x, to_y - y), tile_at(x, y)
    if distance == 0:
        return
    face_x, face_y = resized(to_x - x, to_y - y, TILE)
    pace = world.rules.scramble_percent if world.blocks[tile] & FRIENDS else pace_on(world, tile)
    step = min(HALF, max(2, on_slope(world, x, y, face_x, face_y, speed * pace) // 100))
    dx, dy = (to_x - x, to_y - y) if distance <= step else resized(to_x - x, to_y - y, step)
    friend.x, friend.y = slide(world, x, y, dx, dy, _MARGIN, stopped)
    if friend.x != x or friend.y != y:
        friend.face_x, friend.face_y = face_x, face_y
        friend.status |= Status.MOVING


@inlined
def next_tile(world: World, way: int, goal: int, tile: int) -> int:
    """The next tile towards `goal`, or -1 from beyond the field's reach. The field is laid when first needed."""
    if world.goals[way] != goal:
        lay_way(world, way, goal, 1)
    direction = world.ways[way * TILES + tile]
    if direction >= ARRIVED:
        return -1 if direction == UNREACHED else tile
    dx, dy = heading(direction)
    return tile + dy * SIZE + dx


@routine
def pick(world: World, x: int, y: int, reach: int, height: int, strongest: bool) -> int:
    """The nearest or strongest enemy in range, or -1. Each step of height over it adds to the range."""
    per_height = world.rules.range_per_height
    best, lowest = -1, 1 << 62
    for place in range(gather(world, x, y, reach + max(0, height) * per_height)):
        enemy = world.enemies[world.found[place]]
        dx, dy = enemy.x - x, enemy.y - y
        rank = dx * dx + dy * dy - (wide(enemy.max_health) << 30 if strongest else 0)
        if rank < lowest and not (height == MELEE and is_aloft(world, enemy)):
            above = max(0, height - wide(world.heights[tile_at(enemy.x, enemy.y)]))
            touch = reach + above * per_height + world.kinds[enemy.kind].radius
            if dx * dx + dy * dy <= touch * touch:
                best, lowest = wide(world.found[place]), rank
    return best


@inlined
def turn_on(world: World, friend: Any, enemy: Any) -> None:
    friend.face_x, friend.face_y = resized(enemy.x - friend.x, enemy.y - friend.y, TILE)
    friend.struck_at = world.state.tick
