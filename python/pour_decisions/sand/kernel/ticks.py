"""The parts of a tick that come before and after the scan of the grid."""

from pour_decisions.sand.kernel.cells import birthmark
from pour_decisions.sand.kernel.compiling import routine, wide
from pour_decisions.sand.kernel.layout import ACTS, EXPIRY_MASK, EXPIRY_SHIFT, GAS, MORTAL, World
from pour_decisions.sand.kernel.pressure import press
from pour_decisions.sand.kernel.streams import emit, fly, trace


@routine
def begin_stage(world: World) -> None:
    """Wakes everything, starts the clock of whatever decays, and lays the streams' paths."""
    state = world.state
    state.begun = 1
    state.pressing = state.level = 0
    for row in range(1, state.height + 1):
        for column in range(1, state.width + 1):
            place = row * world.stride + column
            traits = world.rules.traits[world.cells[place]]
            if traits & ACTS:
                word = (row << world.row_shift) + (column >> 6)
                world.acting[word] |= 1 << (column & 63)
                world.awake[word] = -1
                if traits & (MORTAL | GAS) and world.notes[place] >> EXPIRY_SHIFT & EXPIRY_MASK == 0:
                    world.notes[place] |= birthmark(world, place, wide(world.cells[place]))
    for index in range(state.lane_count):
        lane = world.lanes[index]
        lane.length = trace(world.cells, world.stride, lane.x, lane.angle, world.paths, lane.path)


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
