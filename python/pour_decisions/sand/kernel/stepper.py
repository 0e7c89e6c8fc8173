"""The tuned stepper: it visits the same cells in the same order as a full scan, less those that would do nothing.

A cell woken ahead of the scan is met on this tick and one woken behind it on the next, just as a full scan would
meet them. Where much of a row moves, tracking each cell costs more than it saves, so a crowded row is scanned whole.
"""

from typing import Any

from pour_decisions.sand.kernel.compiling import entry, inlined, leading_zeros, routine, trailing_zeros, wide
from pour_decisions.sand.kernel.layout import (
    ACTS,
    AIR,
    ASLEEP,
    BUSY,
    RECYCLES,
    STAMP_SHIFT,
    WATCHING,
    World,
    open_world,
)
from pour_decisions.sand.kernel.rules import fall, visit
from pour_decisions.sand.kernel.ticks import begin_stage, finish_tick
from pour_decisions.sand.kernel.waking import start_watching, touch, wake_rows

_WORD_ENDS = -(1 << 63) | 1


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


@routine
def _scan(world: World) -> bool:
    awake, acting, row_shift, tick = world.awake, world.acting, world.row_shift, world.state.tick
    crowd = 32 + world.state.width // 8
    stirred = False
    word = ((world.state.height + 1) << row_shift) - 1
    while word >= 0:
        if awake[word] & acting[word] == 0:
            word -= 1
            continue
        row = word >> row_shift
        if world.crowded[row]:
            busy, moves = _scan_whole_row(world, row, tick)
        else:
            busy, moves = _scan_awake_cells(world, row, tick)
        world.crowded[row] = moves > crowd
        stirred |= busy
        word = (row << row_shift) - 1
    return stirred


@inlined
def _scan_awake_cells(world: World, row: int, tick: int) -> tuple[bool, int]:
    cells, awake, acting, stride = world.cells, world.awake, world.acting, world.stride
    words, rightwards = 1 << world.row_shift, tick & 1
    busy, moves = False, 0
    for turn in range(words):
        offset = turn if rightwards else words - 1 - turn
        word = row * words + offset
        due = awake[word] & acting[word]
        while due:
            shift = trailing_zeros(due) if rightwards else 63 - leading_zeros(due)
            bit = 1 << shift
            to_come = -bit << 1 if rightwards else bit - 1
            due &= to_come
            column = (offset << 6) + shift
            place = row * stride + column
            material = wide(cells[place])
            outcome = _shortcut(world, place, material, tick)
            if outcome == ASLEEP:
                awake[word] &= ~bit
                continue
            if outcome > BUSY:
                if _wake_after_move(world, material, row, column, outcome):
                    busy, moves = True, moves + 1
                    due |= (bit << 1 | bit >> 1) & to_come & acting[word]
                    continue
            else:
                outcome = _visit_and_wake(world, row, column, tick)
            busy |= outcome >= BUSY
            moves += outcome > BUSY
            due = awake[word] & acting[word] & to_come
    return busy, moves


@inlined
def _shortcut(world: World, place: int, material: int, tick: int) -> int:
    """The outcome of the two commonest visits, to a cell hemmed in and to one in free fall; BUSY for any other."""
    cells, rules = world.cells, world.rules
    if rules.plain >> material & 1:
        below = cells[place + world.stride]
        ways = 1 << below | 1 << cells[place - 1] | 1 << cells[place + 1]
        if (ways | 1 << cells[place - world.stride]) & rules.partners[material] == 0:
            if ways & rules.displaces[material] == 0:
                return ASLEEP
            if below == AIR and world.notes[place] >> STAMP_SHIFT != tick:
                return fall(world, place, world.notes[place], tick)
    return BUSY


@routine
def _visit_and_wake(world: World, row: int, column: int, tick: int) -> int:
    place, word, bit = row * world.stride + column, (row << world.row_shift) + (column >> 6), 1 << (column & 63)
    material = wide(world.cells[place])
    traits = world.rules.traits[material]
    if not traits & ACTS:
        world.acting[word] &= ~bit
        return ASLEEP
    outcome = visit(world, place, tick)
    if outcome > BUSY:
        _wake_after_move(world, material, row, column, outcome)
    elif outcome == ASLEEP:
        world.awake[word] &= ~bit
    elif outcome == WATCHING and not traits & RECYCLES:  # that one may be waiting for room in the top row
        start_watching(world, place, row, column)
    return outcome


@inlined
def _wake_after_move(world: World, material: int, row: int, column: int, target: int) -> bool:
    """Returns whether it was the usual move, which wakes no more of its own row than the two cells beside it."""
    cells, awake, acting, stride = world.cells, world.awake, world.acting, world.stride
    origin, words = row * stride, 1 << world.row_shift
    place, word, bit = origin + column, row * words + (column >> 6), 1 << (column & 63)
    rows_down = (target >= origin + stride) + (target >= origin + 2 * stride) - (target < origin)
    hunters, seekers, below = world.rules.hunters[material], world.rules.gap_seekers, place + stride
    noticed = hunters >> cells[target - 1] | hunters >> cells[target + 1]
    noticed |= hunters >> cells[target - stride] | hunters >> cells[target + stride]
    noticed |= seekers >> cells[below - 1] | seekers >> cells[below] | seekers >> cells[below + 1]
    if noticed & 1 | (world.watched[word] | _WORD_ENDS) & bit | cells[place] ^ AIR:
        touch(world, place, row, material)
        touch(world, target, row + rows_down, wide(cells[place]))
        return False
    # It moved into air, which frees nothing there; the gap that it left matters only to what can fall or flow in.
    beside = bit << 1 | bit >> 1
    awake[word - words] |= beside | bit
    awake[word] |= beside
    acting[word] &= ~bit
    column = target - origin - rows_down * stride
    word, bit = (row + rows_down) * words + (column >> 6), 1 << (column & 63)
    acting[word] |= bit
    awake[word] |= bit
    return True


@routine
def _scan_whole_row(world: World, row: int, tick: int) -> tuple[bool, int]:
    cells, rules, width = world.cells, world.rules, world.state.width
    busy, moves = False, 0
    place, way = (row * world.stride + 1, 1) if tick & 1 else (row * world.stride + width, -1)
    for _ in range(width):
        if rules.traits[cells[place]] & ACTS:
            outcome = _shortcut(world, place, wide(cells[place]), tick)
            if outcome == BUSY:
                outcome = visit(world, place, tick)
            busy |= outcome >= BUSY
            moves += outcome > BUSY
        place += way
    wake_rows(world, row - 1, row + 2)
    return busy, moves
