"""What one cell does in one tick. Both steppers run exactly this; they differ in which cells they visit."""

from pour_decisions.sand.kernel.cells import put, scramble, transform
from pour_decisions.sand.kernel.compiling import inlined, routine, wide
from pour_decisions.sand.kernel.layout import (
    AIR,
    ASLEEP,
    BUSY,
    CAUSE_MASK,
    DRAINS,
    EXPIRY_MASK,
    EXPIRY_SHIFT,
    GAS,
    LEAN_SHIFT,
    MORTAL,
    POWDER,
    RECYCLED,
    RECYCLES,
    SOLID,
    STAMP_SHIFT,
    STICKY,
    UNSTAMPED,
    WALL,
    WATCHING,
    World,
)
from pour_decisions.sand.kernel.reacting import try_reactions

_OVERHANG = 1  # moving cells that a spill may run across


@inlined
def visit(world: World, place: int, tick: int) -> int:
    """Lets a cell decay, react or move. Returns ASLEEP, WATCHING, BUSY or its new place."""
    cells, rules, stride = world.cells, world.rules, world.stride
    material, note = cells[place], world.notes[place]
    if note >> STAMP_SHIFT == tick:
        return BUSY
    traits = rules.traits[material]
    idle = ASLEEP
    if traits & MORTAL:
        if note >> EXPIRY_SHIFT & EXPIRY_MASK <= tick:
            transform(world, place, rules.decays_to[material], note & CAUSE_MASK)
            return BUSY
        idle = BUSY

    partners = rules.partners[material]
    reacting = partners >> cells[place - 1] | partners >> cells[place + 1]
    reacting = (reacting | partners >> cells[place - stride] | partners >> cells[place + stride]) & 1
    if reacting:
        # A gas clings to what it reacts with, or a flame would drift off its fuel.
        if try_reactions(world, place) or traits & GAS:
            return BUSY
        idle = BUSY
    if traits & SOLID:
        return idle

    side = (tick & 1) * 2 - 1
    displaces = rules.displaces[material]
    ahead = place + stride
    target = 0
    if traits & GAS:
        ahead = place - stride
        if ahead < stride and not rules.lid:
            _vent(world, place)
            return BUSY
        if traits & MORTAL and (tick + (note >> EXPIRY_SHIFT & EXPIRY_MASK)) % 5 & 1:
            return BUSY  # lingering on two ticks in five gives flames and plumes a body
        lean = note >> LEAN_SHIFT & 7  # a side, and how often it sways there
        side = (lean & 1) * 2 - 1
        sway = 0 if traits & STICKY else side * (scramble(place, tick) & 15 <= (lean | 1))
        if displaces >> cells[ahead + sway] & (displaces >> cells[place + sway] | (sway == 0)) & 1:
            target = ahead + sway
    elif traits & (RECYCLES | DRAINS) and cells[ahead] == WALL:
        outcome = _leave_by_floor(world, place)
        if outcome == BUSY:
            return BUSY
        idle = max(idle, outcome)

    if cells[ahead] == AIR and not traits & GAS:
        return fall(world, place, note, tick)

    # A diagonal step needs the cell beside it open too, so nothing slips through a diagonal wall.
    if target != 0:
        pass
    elif displaces >> cells[ahead] & 1:
        target = ahead
    elif traits & STICKY or not (displaces >> cells[place + 1] | displaces >> cells[place - 1]) & 1:
        return idle
    elif displaces >> cells[place + side] & displaces >> cells[ahead + side] & 1:
        target = ahead + side
    elif displaces >> cells[place - side] & displaces >> cells[ahead - side] & 1:
        target = ahead - side
    elif traits & POWDER or reacting:
        return idle
    elif traits & MORTAL and rules.gases >> cells[ahead] & 1:
        return BUSY  # a plume spreads along a ceiling, not under its own top
    elif world.notes[ahead] >> STAMP_SHIFT == tick:
        return BUSY  # what holds it up is still moving; spreading now would spray it through the air
    else:
        target = _flow(world, place, ahead, side)
        if target <= BUSY:
            return max(idle, target)
        note = world.notes[place]

    displaced = cells[target]
    if displaced != AIR:
        # Swapping twice in a tick would lift water all the way up a column of falling sand.
        if world.notes[target] >> STAMP_SHIFT == tick:
            return BUSY
        world.notes[place] = world.notes[target] & UNSTAMPED | tick << STAMP_SHIFT
    if traits & GAS and target != ahead + side:
        note = _trade_leans(world, place + side if cells[place + side] == material else ahead + side, place, note)
    hole = world.holes[target]
    if hole > note & CAUSE_MASK and not (traits & GAS and note & CAUSE_MASK):
        note = note & ~CAUSE_MASK | hole
    cells[place] = displaced
    cells[target] = material
    world.notes[target] = note & UNSTAMPED | tick << STAMP_SHIFT
    return target


@inlined
def fall(world: World, place: int, note: int, tick: int) -> int:
    """Through air, a cell falls two rows a tick."""
    below = place + world.stride
    target = below + world.stride if world.cells[below + world.stride] == AIR else below
    return fall_to(world, place, target, note, tick)


@inlined
def fall_to(world: World, place: int, target: int, note: int, tick: int) -> int:
    cells, below = world.cells, place + world.stride
    cause = max(note & CAUSE_MASK, wide(world.holes[below]), wide(world.holes[target]))
    cells[target] = cells[place]
    cells[place] = AIR
    world.notes[target] = note & UNSTAMPED & ~CAUSE_MASK | cause | tick << STAMP_SHIFT
    return target


@inlined
def _trade_leans(world: World, other: int, place: int, note: int) -> int:
    """Two cells of one gas that lean into each other trade leans, as if they had passed. Otherwise they would jam."""
    difference = (note ^ wide(world.notes[other])) & 7 << LEAN_SHIFT
    if world.cells[other] != world.cells[place] or not difference >> LEAN_SHIFT & 1:
        return note
    world.notes[other] ^= difference
    return note ^ difference


@routine
def _flow(world: World, place: int, ahead: int, side: int) -> int:
    """The nearest drop that a fluid can reach along its row; WATCHING if there is none.

    It gets there in one tick. At any finite speed the cells queue behind each other, and a wide pool levels slowly.
    """
    cells = world.cells
    displaces = world.rules.displaces[cells[place]]
    nearest, way, stuck = world.stride, 0, WATCHING
    for _ in range(2):
        distance, offset, overhang = 1, side, 0
        while distance < nearest and displaces >> cells[place + offset] & 1:
            if displaces >> cells[ahead + offset] & 1:
                nearest, way = distance, side
            elif world.notes[ahead + offset] >> STAMP_SHIFT == world.state.tick:
                # Cells that have just gone over an edge are no bridge, or a spill would shoot out level.
                overhang += cells[2 * ahead - place + offset] == AIR
                if overhang > _OVERHANG:
                    stuck = BUSY
                    break
            distance += 1
            offset += side
        side = -side
    if way == 0:
        return stuck
    note = world.notes[place]
    cause = note & CAUSE_MASK
    if ahead > place or cause == 0:
        for step in range(1, nearest + 1):
            cause = max(cause, wide(world.holes[place + way * step]))
        world.notes[place] = note & ~CAUSE_MASK | cause
    return ahead + way * nearest


@routine
def _vent(world: World, place: int) -> None:
    world.state.vented[world.cells[place]] += 1
    put(world, place, wide(AIR), wide(0))


@routine
def _leave_by_floor(world: World, place: int) -> int:
    """Recycles or drains a cell on the floor: wall that reaches all the way down, as a shelf does not."""
    stride, width = world.stride, world.state.width
    for below in range(place + stride, (world.state.height + 1) * stride, stride):
        if world.cells[below] != WALL:
            return ASLEEP
    material, note = wide(world.cells[place]), world.notes[place]
    if world.rules.traits[material] & RECYCLES and not note & RECYCLED:
        side = (world.state.tick & 1) * 2 - 1
        for turn in range(2 * width):
            column = place % stride + (turn + 1) // 2 * (side if turn & 1 else -side)
            if 1 <= column <= width and world.cells[stride + column] == AIR:
                put(world, place, wide(AIR), wide(0))
                put(world, stride + column, material, note & UNSTAMPED | RECYCLED | world.state.tick << STAMP_SHIFT)
                return BUSY
        return WATCHING
    if world.rules.traits[material] & DRAINS:
        _vent(world, place)
        return BUSY
    return ASLEEP
