"""Changing one cell."""

from pour_decisions.sand.kernel.compiling import inlined, routine, wide
from pour_decisions.sand.kernel.layout import (
    EXPIRY_SHIFT,
    FIRM,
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
def expiry(world: World, place: int, material: int) -> int:
    """The note bits for a new cell's decay. Lifetimes vary by a quarter, or a flame would go out all at once."""
    lifetime = world.rules.lifetime[material]
    if lifetime == 0:
        return 0
    spread = lifetime // 4
    ticks = lifetime - spread + scramble(place, world.state.tick) % (2 * spread + 1)
    return wide(world.state.tick + ticks) << EXPIRY_SHIFT


@routine
def put(world: World, place: int, material: int, note: int) -> None:
    before = wide(world.cells[place])
    world.cells[place] = material
    world.notes[place] = note
    touch(world, place, place // world.stride, before)


@routine
def create(world: World, place: int, material: int, cause: int) -> None:
    """A new cell, which first acts on the next tick."""
    put(world, place, material, world.state.tick << STAMP_SHIFT | expiry(world, place, material) | cause)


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
