"""Changing one cell."""

from pour_decisions.sand.kernel.compiling import inlined, routine, wide
from pour_decisions.sand.kernel.layout import (
    EXPIRY_SHIFT,
    FIRM,
    GAS,
    LEAN_SHIFT,
    POWDER,
    RECYCLED,
    SOLID,
    STAMP_SHIFT,
    World,
)
from pour_decisions.sand.kernel.waking import touch


@inlined
def scramble(a: int, b: int) -> int:
    """31 well-mixed bits: the only source of irregularity in the sand."""
    mixed = (a * 0x2545F491 + b * 0x4F6CDD1D) & 0x7FFFFFFF
    mixed = ((mixed ^ (mixed >> 15)) * 0x2C1B3C6D) & 0x7FFFFFFF
    return mixed ^ (mixed >> 13)


@routine
def birthmark(world: World, place: int, material: int) -> int:
    """A new cell's lean and tick of decay, as note bits."""
    mark = 0
    if world.rules.traits[material] & GAS:
        # Gas cells lean left and right by turns. A random walk would split a small plume unevenly.
        world.state.gas_births += 1
        mark = (world.state.gas_births & 7) << LEAN_SHIFT
    lifetime = world.rules.lifetime[material]
    if lifetime > 0:
        # Lifetimes vary by a quarter, or a flame would go out all at once.
        spread = lifetime // 4
        ticks = lifetime - spread + scramble(place, world.state.tick) % (2 * spread + 1)
        mark |= (world.state.tick + ticks) << EXPIRY_SHIFT
    return mark


@routine
def put(world: World, place: int, material: int, note: int) -> None:
    before = wide(world.cells[place])
    world.cells[place] = material
    world.notes[place] = note
    touch(world, place, place // world.stride, before)


@routine
def create(world: World, place: int, material: int, cause: int) -> None:
    """A new cell, which first acts on the next tick."""
    put(world, place, material, world.state.tick << STAMP_SHIFT | birthmark(world, place, material) | cause)


@routine
def transform(world: World, place: int, material: int, cause: int) -> None:
    """Changes what a cell is made of. If that opens a way, the hole keeps the cause for whatever comes through."""
    if world.cells[place] == material:
        return
    before, after = world.rules.traits[world.cells[place]], world.rules.traits[material]
    if (before & SOLID and not after & SOLID) or (before & POWDER and not after & FIRM):
        world.holes[place] = cause
    recycled = world.notes[place] & RECYCLED
    create(world, place, material, cause)
    world.notes[place] |= recycled
