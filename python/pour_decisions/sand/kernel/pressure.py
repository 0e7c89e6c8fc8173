"""Levels connected vessels, which no rule about neighbours can: a body's highest cells go to its lowest openings."""

from pour_decisions.sand.kernel.cells import put
from pour_decisions.sand.kernel.compiling import routine, trailing_zeros, wide
from pour_decisions.sand.kernel.layout import FIRM, LIQUID, World


@routine
def press(world: World) -> bool:
    """One pass over every body of liquid. Each transfer lowers liquid, so the passes come to an end."""
    world.state.epoch += 1
    place, end = world.stride, (world.state.height + 1) * world.stride
    moved = False
    while place < end:
        found = _unpressed(world, place, min(64, end - place))
        if found:
            place += trailing_zeros(found)
            moved |= _press_body(world, place)
            place += 1
        else:
            place += 64
    return moved


@routine
def _unpressed(world: World, first: int, count: int) -> int:
    """One bit a cell: it is liquid that this pass has not met. With no branch in the loop, LLVM vectorises it."""
    cells, marks, epoch, flowing = world.cells, world.marks, world.state.epoch, world.rules.flowing
    found = 0
    for offset in range(count):
        found |= (flowing >> cells[first + offset] & (marks[first + offset] != epoch)) << offset
    return found


@routine
def _press_body(world: World, start: int) -> bool:
    cells, marks, queue, stride, epoch = world.cells, world.marks, world.queue, world.stride, world.state.epoch
    material = wide(cells[start])
    displaces = world.rules.displaces[material]
    # The queue's second and third parts list the highest sources and the lowest outlets found so far.
    size = (world.state.height + 2) * stride
    source_row, source_end = size, size
    outlet_row, outlet_end = 0, 2 * size
    marks[start] = epoch
    queue[0] = start
    head, tail = 0, 1
    while head < tail:
        # The body is flooded a level run at a time.
        first = last = wide(queue[head])
        head += 1
        while cells[first - 1] == material and marks[first - 1] != epoch:
            first -= 1
        while cells[last + 1] == material and marks[last + 1] != epoch:
            last += 1
        enclosed = True
        for place in range(first, last + 1):
            marks[place] = epoch
            enclosed &= (cells[place - stride] == material) & (cells[place + stride] == material)
        # Deep inside a body, a run's first cell stands for all of them.
        final = first if enclosed else last
        for place in range(first, final + 1):
            for other in (place - stride, place + stride):
                starts_run = place == first or cells[other - 1] != material
                if starts_run and cells[other] == material and marks[other] != epoch:
                    marks[other] = epoch
                    queue[tail] = other
                    tail += 1
            if cells[place - stride] != material:
                row = _column_top(world, place, displaces) // stride
                if row < source_row:
                    source_row, source_end = row, size
                if row == source_row:
                    queue[source_end] = place
                    source_end += 1
        for turn in range(first - 1, final + 2):
            beside = turn if turn < first else turn - stride if turn <= final else last + 1
            if displaces >> cells[beside] & 1:
                row = _opening(world, beside, displaces) // stride
                if row > outlet_row:
                    outlet_row, outlet_end = row, 2 * size
                if row == outlet_row and outlet_end < 3 * size:
                    queue[outlet_end] = beside
                    outlet_end += 1
    moved = False
    if source_row < outlet_row:
        transfers = min(source_end - size, outlet_end - 2 * size)
        for turn in range(transfers):
            if _transfer(world, material, wide(queue[size + turn]), wide(queue[2 * size + turn])):
                moved = True
    return moved


@routine
def _column_top(world: World, place: int, displaces: int) -> int:
    """The top of the lighter liquids that float on this cell."""
    while True:
        above = world.cells[place - world.stride]
        if not (world.rules.traits[above] & LIQUID and displaces >> above & 1):
            return place
        place -= world.stride


@routine
def _opening(world: World, place: int, displaces: int) -> int:
    """The air or gas that liquid entering here would take the place of, lifting what floats; 0 if there is none."""
    if world.rules.traits[world.cells[place]] & LIQUID:
        place = _column_top(world, place, displaces) - world.stride
    return 0 if world.rules.traits[world.cells[place]] & (FIRM | LIQUID) else place


@routine
def _transfer(world: World, material: int, source: int, outlet: int) -> bool:
    cells, notes, stride = world.cells, world.notes, world.stride
    displaces = world.rules.displaces[material]
    # An earlier transfer may have used either end.
    if cells[source] != material or not displaces >> cells[outlet] & 1:
        return False
    top, opening = _column_top(world, source, displaces), _opening(world, outlet, displaces)
    if top // stride >= opening // stride:
        return False
    note, bubble, bubble_note = notes[source], wide(cells[opening]), notes[opening]
    for place in range(opening, outlet, stride):
        put(world, place, wide(cells[place + stride]), notes[place + stride])
    put(world, outlet, material, note)
    for place in range(source, top, -stride):
        put(world, place, wide(cells[place - stride]), notes[place - stride])
    put(world, top, bubble, bubble_note)
    return True
