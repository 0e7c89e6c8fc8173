"""Streams in flight.

A stream is a few lanes side by side. Its drops fly along each lane's path above the grid, through air and gas, and
become cells where they hit something.
"""

from typing import Any

from pour_decisions.sand.kernel.cells import create, put
from pour_decisions.sand.kernel.compiling import entry, routine, wide
from pour_decisions.sand.kernel.layout import AIR, FIRM, LIQUID, SOLID, WALL, World

DROP_SPEED = 3  # path steps a tick
_ONE = 1024  # the arc's fixed point
_GRAVITY = 8  # at the steepest angle the stream just crosses a 96 x 128 beaker


@routine
def _sine(degrees: int) -> int:
    """Bhaskara's approximation, for 0 to 180 degrees: integers give the same arc on every CPU."""
    product = degrees * (180 - degrees)
    return 4 * product * _ONE // (40500 - product)


@routine
def trace(cells: Any, stride: int, x: int, angle: int, paths: Any, first: int) -> int:
    """Writes a lane's path, from the top row down to the first wall beneath it, and returns its length.

    It steps across edges, never corners, and banks off any wall that it meets sideways.
    """
    place, length = stride + x + 1, 1
    paths[first] = place
    way = 1 if angle > 0 else -1
    speed_x, speed_y = _sine(abs(angle)), _sine(90 - abs(angle))
    part_x = part_y = _ONE // 2
    while cells[place] != WALL:
        if part_x >= _ONE:
            part_x -= _ONE
            if cells[place + way] == WALL:
                way = -way
                continue
            place += way
        elif part_y >= _ONE:
            part_y -= _ONE
            place += stride
        else:
            part_x += speed_x
            part_y += speed_y
            speed_y += _GRAVITY
            continue
        paths[first + length] = place
        length += 1
    return length


@entry
def trace_lane(cells: Any, stride: int, x: int, angle: int, path: Any) -> int:
    return trace(cells, stride, x, angle, path, wide(0))


@routine
def emit(world: World, stirred: bool) -> bool:
    """Lets each lane drip, on two ticks in three. Returns whether any has more to give."""
    state = world.state
    pouring = False
    for index in range(state.lane_count):
        lane = world.lanes[index]
        if stirred:
            lane.stalled = 0
        if lane.left == 0 or lane.stalled:
            continue
        pouring = True
        if state.tick >= lane.start and (state.tick - lane.start) % 3 != 2:
            drop = world.drops[state.drop_count]
            drop.lane = index
            drop.step = -1
            drop.cause = 0
            state.drop_count += 1
            state.poured += 1
            lane.left -= 1
    return pouring


@routine
def fly(world: World) -> None:
    """Moves every drop on, oldest first."""
    cells, holes, paths, obstacles = world.cells, world.holes, world.paths, world.rules.obstacles
    flying = 0
    for index in range(world.state.drop_count):
        drop = world.drops[index]
        lane_index, step, cause = drop.lane, drop.step, drop.cause
        path = world.lanes[lane_index].path
        goal = step + DROP_SPEED
        while step < goal and not obstacles >> cells[paths[path + step + 1]] & 1:
            step += 1
            cause = max(cause, wide(holes[paths[path + step]]))
        if step < goal:
            _land(world, lane_index, step, cause)
        else:
            kept = world.drops[flying]
            kept.lane = lane_index
            kept.step = step
            kept.cause = cause
            flying += 1
    world.state.drop_count = flying


@routine
def _land(world: World, lane_index: int, step: int, cause: int) -> None:
    """Makes a drop a cell at the last open place on its path. Gas that was there moves to the nearest air."""
    lane, cells = world.lanes[lane_index], world.cells
    spot = room = 0
    while step >= 0 and room == 0:
        place = wide(world.paths[lane.path + step])
        traits = world.rules.traits[cells[place]]
        if spot == 0 and not traits & (FIRM | LIQUID):
            spot = place
        if cells[place] == AIR:
            room = place
        step = -1 if spot != 0 and traits & FIRM else step - 1
    if room == 0:
        room = _nearest_air(world, spot if spot != 0 else lane.x + 1)
    if room == 0:
        # The beaker is full. The drop goes back into the vial until something stirs.
        lane.left += 1
        lane.stalled = 1
        world.state.poured -= 1
        return
    if spot != 0 and spot != room:
        put(world, room, wide(cells[spot]), world.notes[spot])
    else:
        spot = _tumble(world, room) if world.rules.traits[lane.material] & SOLID else room
    create(world, spot, lane.material, cause)


@routine
def _tumble(world: World, place: int) -> int:
    """A poured solid rolls to a stop before it sets, so it makes a heap and not a tower."""
    cells, side = world.cells, (world.state.tick & 1) * 2 - 1
    while True:
        below = place + world.stride
        if cells[below] == AIR:
            place = below
        elif cells[place + side] == AIR and cells[below + side] == AIR:
            place = below + side
        elif cells[place - side] == AIR and cells[below - side] == AIR:
            place = below - side
        else:
            return place


@routine
def _nearest_air(world: World, start: int) -> int:
    """Searches through fluids and over the rim, whose row of border stands for the sky; 0 if there is no air."""
    world.state.epoch += 1
    epoch, stride, queue = world.state.epoch, world.stride, world.queue
    side = (world.state.tick & 1) * 2 - 1
    world.marks[start] = epoch
    queue[0] = start
    head, tail = 0, 1
    while head < tail:
        place = wide(queue[head])
        head += 1
        if world.cells[place] == AIR:
            return place
        for turn in range(4):
            beside = place + (turn - 2) * (turn & 1) * stride + (turn - 1) * (1 - (turn & 1)) * side
            if beside < 1 or world.marks[beside] == epoch:
                continue
            if beside < stride - 1 or not world.rules.traits[world.cells[beside]] & FIRM:
                world.marks[beside] = epoch
                queue[tail] = beside
                tail += 1
    return 0


@entry
def paint_drops(picture: Any, traits: Any, lanes: Any, drops: Any, paths: Any) -> None:
    """Draws each drop as a streak that reaches back to the next, so the stream looks unbroken."""
    for index in range(len(drops)):
        drop = drops[index]
        lane = lanes[drop.lane]
        for step in range(max(0, drop.step - 2 * DROP_SPEED + 1), drop.step + DROP_SPEED + 1):
            place = paths[lane.path + step]
            if not traits[picture[place]] & (FIRM | LIQUID):
                picture[place] = lane.material
            elif step > drop.step and (picture[place] != lane.material or step == lane.length - 1):
                break
