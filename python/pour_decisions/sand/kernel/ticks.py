"""The parts of a tick that come before and after the scan of the grid."""

from pour_decisions.sand.kernel.cells import birthmark
from pour_decisions.sand.kernel.compiling import routine, trailing_zeros, wide
from pour_decisions.sand.kernel.layout import EXPIRY_MASK, EXPIRY_SHIFT, World
from pour_decisions.sand.kernel.pressure import press
from pour_decisions.sand.kernel.streams import emit, fly, trace
from pour_decisions.sand.kernel.vectors import made_of


@routine
def begin_stage(world: World) -> None:
    """Wakes whatever could act, starts the clock of whatever decays, and lays the streams' paths."""
    state = world.state
    state.begun = 1
    state.pressing = state.level = 0
    seen = 0
    for place in range((state.height + 2) * world.stride):
        seen |= 1 << world.cells[place]
    state.seen |= seen
    for row in range(1, state.height + 1):
        for column in range(0, state.width + 1, 64):
            first, count = row * world.stride + column, min(64, state.width + 1 - column)
            acting = made_of(world.rules.acting, world.cells, first, count)
            if not acting:
                continue
            word = (row << world.row_shift) + (column >> 6)
            world.acting[word] |= acting
            world.awake[word] |= ~_buried(world, first, count)
            marked = acting & made_of(world.rules.marked, world.cells, first, count)
            while marked:
                place = first + trailing_zeros(marked)
                marked &= marked - 1
                if world.notes[place] >> EXPIRY_SHIFT & EXPIRY_MASK == 0:
                    world.notes[place] |= birthmark(world, place, wide(world.cells[place]))
    for index in range(state.lane_count):
        lane = world.lanes[index]
        lane.length = trace(world.cells, world.stride, lane.x, lane.angle, world.paths, lane.path)


@routine
def _buried(world: World, first: int, count: int) -> int:
    """One bit a cell: it has only its own material around it, and so nothing to do."""
    cells, stride, restful = world.cells, world.stride, world.rules.restful
    found = 0
    for offset in range(count):
        place = first + offset
        material = cells[place]
        alike = (cells[place - 1] == material) & (cells[place + 1] == material)
        alike &= (cells[place - stride] == material) & (cells[place + stride] == material)
        found |= (restful >> material & alike) << offset
    return found


@routine
def finish_tick(world: World, stirred: bool) -> None:
    """Pours, presses, and decides whether the stage is over. `stirred` is whether the scan found anything busy."""
    state = world.state
    # Pressure waits until all else is still, then acts on every tick until the vessels are level.
    if stirred:
        state.level = 0
    if state.pressing or not (stirred or state.drop_count or state.level):
        state.pressing = press(world)
        state.level = not (state.pressing or stirred)
        stirred = stirred or state.pressing != 0
    pouring = emit(world, stirred)
    if not (stirred or pouring or state.drop_count):
        state.tick -= 1  # a tick in which nothing happened is not counted
        state.done = state.settled = 1
        return
    state.done = state.tick >= state.deadline
    if state.drop_count:
        state.level = 0
    fly(world)
    # At the cap the drops in flight still land: matter is never lost.
    while state.done and state.drop_count:
        fly(world)
