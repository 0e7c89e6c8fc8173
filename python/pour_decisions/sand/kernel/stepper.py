"""The tuned stepper: it visits the same cells in the same order as a full scan, less those that would do nothing.

A cell woken ahead of the scan is met on this tick and one woken behind it on the next, just as a full scan would
meet them. Where much of a row moves, tracking each cell costs more than it saves, so a crowded row is scanned whole.
"""

from typing import Any

import numpy as np

from pour_decisions.sand.kernel.compiling import entry, inlined, leading_zeros, routine, trailing_zeros, wide
from pour_decisions.sand.kernel.layout import AIR, ASLEEP, BUSY, RECYCLES, STAMP_SHIFT, World, open_world
from pour_decisions.sand.kernel.rules import fall, fall_to, visit
from pour_decisions.sand.kernel.ticks import begin_stage, finish_tick
from pour_decisions.sand.kernel.vectors import overlaps
from pour_decisions.sand.kernel.waking import row_start, start_watching, touch, wake_rows

_WORD_ENDS = -(1 << 63) | 1
_LOWER_HALVES = np.array([(2**64 - 1) // (2**size + 1) for size in (1, 2, 4, 8, 16)], np.int64)  # 0x55..., 0x33...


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
    """Takes the bitmaps' words 64 at a time, going straight from one that has a cell due to the next."""
    awake, acting, state = world.awake, world.acting, world.state
    words, tick, crowd = 1 << world.row_shift, state.tick, 32 + state.width // 8
    mirror = (words - 1) * (tick & 1)
    state.busy = state.moves = 0
    arrivals = last_row = moves_below = wide(0)
    for block in range((state.height + 1) * words - 1 & -64, -1, -64):
        due = _due_words(world, block, mirror)
        while due:
            turn = 63 - leading_zeros(due)
            word = block + (turn ^ mirror)
            row = word >> world.row_shift
            moves_below = moves_below if row == last_row else arrivals + state.moves
            last_row = row
            if world.crowded[row] == tick:
                _scan_whole_row(world, row, tick)
                turn &= -words
            else:
                arrivals = _scan_word(world, row, word, tick, arrivals)
            if arrivals + state.moves - moves_below > crowd:
                world.crowded[row] = tick + 1
            if state.touched:
                due = _due_words(world, block, mirror)
            elif awake[word - words] & acting[word - words]:
                due |= 1 << turn >> words
            due &= (1 << turn) - 1
    # These have had their turn, so they wake only now; gas would otherwise be met again in the row above.
    for index in range(arrivals):
        arrival = world.arrivals[index]
        awake[arrival >> 6] |= 1 << (arrival & 63)
        acting[arrival >> 6] |= 1 << (arrival & 63)
    return bool(state.busy + state.moves + arrivals)


@inlined
def _due_words(world: World, block: int, mirror: int) -> int:
    """One bit for each word of the block that has a cell due. The scan meets the highest first."""
    world.state.touched = 0
    due = overlaps(world.awake, world.acting, block)
    # Going rightwards, each row's bits are reversed: neighbours swap, then pairs, then fours.
    level = 0
    while mirror >> level:
        lower, size = _LOWER_HALVES[level], 1 << level
        due = (due & lower) << size | due >> size & lower
        level += 1
    return due


@inlined
def _scan_word(world: World, row: int, word: int, tick: int, arrivals: int) -> int:
    """Returns how many arrivals are now listed."""
    cells, awake, acting, rules, stride = world.cells, world.awake, world.acting, world.rules, world.stride
    row_bits = row_start(world, wide(1))
    first = (word << 6) + row * (stride - row_bits)
    due = awake[word] & acting[word]
    while due:
        shift = trailing_zeros(due) if tick & 1 else 63 - leading_zeros(due)
        bit = 1 << shift
        to_come = -bit << 1 if tick & 1 else bit - 1
        due &= to_come
        place = first + shift
        material = wide(cells[place])
        watched = (world.watched[word] | _WORD_ENDS) & bit
        if _falls_freely(world, material, place, tick) and not watched:
            fall_to(world, place, place + 2 * stride, world.notes[place], tick)
            arrival = (word << 6) + shift + 2 * row_bits
        else:
            outcome = ASLEEP
            if rules.acting >> material & 1:
                outcome = visit(world, place, tick)
            else:
                acting[word] &= ~bit
            if outcome == ASLEEP:
                awake[word] &= ~bit
                continue
            beyond = outcome - row * stride
            rows_down = (beyond >= stride) + (beyond >= 2 * stride) - (beyond < 0)
            if outcome <= BUSY or watched | _is_noticed(world, material, place, outcome) | cells[place] ^ AIR:
                _follow_up(world, material, place, row, outcome, rows_down)
                if world.state.touched:
                    due = awake[word] & acting[word] & to_come
                continue
            arrival = (word << 6) + outcome - first + rows_down * (row_bits - stride)
        # It moved into air, which frees nothing there; its gap matters only to what can fall or flow in.
        beside = bit << 1 | bit >> 1
        awake[word - (row_bits >> 6)] |= beside | bit
        awake[word] |= beside
        acting[word] &= ~bit
        due |= beside & to_come & acting[word]
        world.arrivals[arrivals] = arrival
        arrivals += 1
    return arrivals


@inlined
def _follow_up(world: World, material: int, place: int, row: int, outcome: int, rows_down: int) -> None:
    """For any outcome but sleep or an unnoticed move into air."""
    if outcome == BUSY:
        world.state.busy = 1
    elif outcome > BUSY:
        world.state.moves += 1
        touch(world, place, row, material)
        touch(world, outcome, row + rows_down, wide(world.cells[place]))
    elif not world.rules.traits[material] & RECYCLES:  # that one may be waiting for room in the top row
        start_watching(world, place, row, place - row * world.stride)


@inlined
def _falls_freely(world: World, material: int, place: int, tick: int) -> bool:
    """Whether a visit would come to the commonest outcome: it falls two rows, and nothing notices."""
    cells, rules, stride = world.cells, world.rules, world.stride
    if cells[place + stride] != AIR or not rules.plain >> material & 1 or cells[place + 2 * stride] != AIR:
        return False
    partners = rules.partners[material]
    reacting = partners >> AIR | partners >> cells[place - 1] | partners >> cells[place + 1]
    reacting |= partners >> cells[place - stride]
    noticed = _is_noticed(world, material, place, place + 2 * stride)
    return not (reacting & 1 | noticed | (world.notes[place] >> STAMP_SHIFT == tick))


@inlined
def _is_noticed(world: World, material: int, place: int, target: int) -> int:
    """1 if a move ends beside what hunts it, or leaves a gap over what seeks one."""
    cells, stride, below = world.cells, world.stride, place + world.stride
    hunters, seekers = world.rules.hunters[material] & world.state.seen, world.rules.gap_seekers & world.state.seen
    noticed = 0
    if hunters:
        noticed = hunters >> cells[target - 1] | hunters >> cells[target + 1]
        noticed |= hunters >> cells[target - stride] | hunters >> cells[target + stride]
    if seekers:
        noticed |= seekers >> cells[below - 1] | seekers >> cells[below] | seekers >> cells[below + 1]
    return wide(noticed & 1)


@routine
def _scan_whole_row(world: World, row: int, tick: int) -> None:
    cells, acting, width = world.cells, world.rules.acting, world.state.width
    busy, moves = False, 0
    place, way = (row * world.stride + 1, 1) if tick & 1 else (row * world.stride + width, -1)
    for _ in range(width):
        if acting >> cells[place] & 1:
            outcome = _shortcut(world, place, wide(cells[place]), tick)
            if outcome == BUSY:
                outcome = visit(world, place, tick)
            busy |= outcome >= BUSY
            moves += outcome > BUSY
        place += way
    world.state.busy |= busy
    world.state.moves += moves
    wake_rows(world, row - 1, row + 2)


@inlined
def _shortcut(world: World, place: int, material: int, tick: int) -> int:
    """The outcome of a crowd's two commonest visits, to a cell hemmed in and to one falling; BUSY for any other."""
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
