"""The plain stepper that the tuned one must equal: every cell, every tick, with the same rules and compiler flags."""

from typing import Any

from pour_decisions.sand.kernel.compiling import entry
from pour_decisions.sand.kernel.layout import ACTS, BUSY, World, open_world
from pour_decisions.sand.kernel.rules import visit
from pour_decisions.sand.kernel.ticks import begin_stage, finish_tick


@entry
def advance_by_full_scan(held: Any, ticks: int) -> None:
    world = open_world(World(*held))
    state = world.state
    if not state.begun:
        begin_stage(world)
    while ticks > 0 and not state.done:
        ticks -= 1
        state.tick += 1
        tick, width = state.tick, state.width
        stirred = False
        for row in range(state.height, 0, -1):
            place, way = (row * world.stride + 1, 1) if tick & 1 else (row * world.stride + width, -1)
            for _ in range(width):
                if world.rules.traits[world.cells[place]] & ACTS:
                    stirred |= visit(world, place, tick) >= BUSY
                place += way
        finish_tick(world, stirred)
