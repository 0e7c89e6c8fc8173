"""Levels connected vessels, which no rule about neighbours can: a body's highest cells go to its lowest openings."""

from pour_decisions.sand.kernel.cells import put
from pour_decisions.sand.kernel.compiling import routine, wide
from pour_decisions.sand.kernel.layout import FIRM, LIQUID, STICKY, World


@routine
def press(world: World) -> bool:
    """One pass over every body of liquid. Each transfer lowers liquid, so the passes come to an end."""
    world.state.epoch += 1
    moved = False
    for place in range(world.stride, (world.state.height + 1) * world.stride):
        flows = world.rules.traits[world.cells[place]] & (LIQUID | STICKY) == LIQUID
        if flows and world.marks[place] != world.state.epoch and _press_body(world, place):
            moved = True
    return moved


@routine
def _press_body(world: World, start: int) -> bool:
    cells, queue, stride, epoch = world.cells, world.queue, world.stride, world.state.epoch
    material = wide(cells[start])
    displaces = world.rules.displaces[material]
    # The queue's second and third parts list the highest sources and the lowest outlets found so far.
    size = (world.state.height + 2) * stride
    source_row, source_end = size, size
    outlet_row, outlet_end = 0, 2 * size
    world.marks[start] = epoch
    queue[0] = start
    head, tail = 0, 1
    while head < tail:
        place = wide(queue[head])
        head += 1
        for turn in range(4):
            beside = place + (turn - 2) * (turn & 1) * stride + (turn - 1) * (1 - (turn & 1))
            if cells[beside] == material:
                if world.marks[beside] != epoch:
                    world.marks[beside] = epoch
                    queue[tail] = beside
                    tail += 1
                continue
            if turn == 1:
                row = _column_top(world, place, displaces) // stride
                if row < source_row:
                    source_row, source_end = row, size
                if row == source_row:
                    queue[source_end] = place
                    source_end += 1
            if turn != 3 and displaces >> cells[beside] & 1:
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
