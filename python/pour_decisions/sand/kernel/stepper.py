"""The tuned stepper: it visits the same cells in the same order as a full scan, less those that would do nothing.

A change wakes the eight cells around it. A bit set ahead of the scan is met on this tick and a bit set behind it on
the next, just as a full scan would meet that cell. Where most of a row moves, keeping those bits costs more than it
saves, so a crowded row is scanned whole.
"""

from typing import Any

from pour_decisions.sand.kernel.cells import touch
from pour_decisions.sand.kernel.compiling import entry, inlined, leading_zeros, routine, trailing_zeros
from pour_decisions.sand.kernel.layout import ACTS, ASLEEP, BUSY, World, open_world
from pour_decisions.sand.kernel.rules import visit
from pour_decisions.sand.kernel.ticks import begin_stage, finish_tick


@entry
def advance(held: Any, ticks: int) -> None:
    world = open_world(World(*held))
    state = world.state
    if not state.begun:
        begin_stage(world)
    while ticks > 0 and not state.done:
        ticks -= 1
        state.tick += 1
        finish_tick(world, _scan(world))


@inlined
def _due_before(world: World, place: int, limit: int) -> int:
    """The last cell to visit at or before `place`; less than `limit` if there is none from there on."""
    word = place >> 6
    bits = world.awake[word] & world.acting[word] & ((2 << (place & 63)) - 1)
    while bits == 0:
        word -= 1
        if word < limit >> 6:
            return -1
        bits = world.awake[word] & world.acting[word]
    return (word << 6) + 63 - leading_zeros(bits)


@inlined
def _due_after(world: World, place: int, limit: int) -> int:
    """The first cell to visit at or after `place`; greater than `limit` if there is none up to there."""
    word = place >> 6
    bits = world.awake[word] & world.acting[word] & (-1 << (place & 63))
    while bits == 0:
        word += 1
        if word > limit >> 6:
            return limit + 1
        bits = world.awake[word] & world.acting[word]
    return (word << 6) + trailing_zeros(bits)


@inlined
def _scan(world: World) -> bool:
    stride, width, tick = world.stride, world.state.width, world.state.tick
    stirred = False
    place = _due_before(world, (world.state.height + 1) * stride - 1, stride)
    while place >= stride:
        row = place // stride
        first = row * stride + 1
        last = first + width - 1
        if world.crowded[row]:
            busy, moves = _scan_whole_row(world, first, last, tick)
        else:
            busy, moves = _scan_awake_cells(world, first, last, tick)
        world.crowded[row] = moves > 16 + width // 4
        stirred = stirred or busy
        place = _due_before(world, first - 2, stride)
    return stirred


@inlined
def _scan_awake_cells(world: World, first: int, last: int, tick: int) -> tuple[bool, int]:
    busy, moves = False, 0
    place = first - 1 if tick & 1 else last + 1
    while True:
        place = _due_after(world, place + 1, last) if tick & 1 else _due_before(world, place - 1, first)
        if place < first or place > last:
            return busy, moves
        if not world.rules.traits[world.cells[place]] & ACTS:
            world.acting[place >> 6] &= ~(1 << (place & 63))
            continue
        outcome = visit(world, place, tick)
        if outcome == ASLEEP:
            world.awake[place >> 6] &= ~(1 << (place & 63))
        elif outcome >= BUSY:
            busy = True
            if outcome > BUSY:
                moves += 1
                touch(world, place)
                touch(world, outcome)


@inlined
def _scan_whole_row(world: World, first: int, last: int, tick: int) -> tuple[bool, int]:
    busy, moves = False, 0
    place, way = (first, 1) if tick & 1 else (last, -1)
    for _ in range(last - first + 1):
        if world.rules.traits[world.cells[place]] & ACTS:
            outcome = visit(world, place, tick)
            busy |= outcome >= BUSY
            moves += outcome > BUSY
        place += way
    # Its cells may have moved one row up or down, and so disturbed the row beyond.
    stride, end = world.stride, (world.state.height + 1) * world.stride - 2
    _set_range(world.acting, max(first - stride, stride + 1), min(last + stride, end))
    _set_range(world.awake, max(first - 2 * stride, stride + 1), min(last + 2 * stride, end))
    for border in range(first - stride - 1, last + stride, stride):
        world.acting[border >> 6] &= ~(1 << (border & 63))
        world.acting[(border + stride - 1) >> 6] &= ~(1 << ((border + stride - 1) & 63))
    return busy, moves


@routine
def _set_range(bits: Any, first: int, last: int) -> None:
    for word in range(first >> 6, (last >> 6) + 1):
        low = -1 << (first & 63) if word == first >> 6 else -1
        high = (2 << (last & 63)) - 1 if word == last >> 6 else -1
        bits[word] |= low & high
