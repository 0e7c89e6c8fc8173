"""Reactions between touching cells, and their blasts."""

from pour_decisions.sand.kernel.causes import count_reaction
from pour_decisions.sand.kernel.cells import create, scramble, transform
from pour_decisions.sand.kernel.compiling import inlined, routine, wide
from pour_decisions.sand.kernel.layout import AIR, BLAST_PROOF, CAUSE_MASK, MATERIAL_SLOTS, World


@inlined
def neighbour(world: World, place: int, turn: int) -> int:
    """The four neighbours in turn: below, one side, the other, above. The first side goes by tick parity."""
    if turn == 0:
        return place + world.stride
    if turn == 3:
        return place - world.stride
    return place + 1 if (world.state.tick + turn) & 1 == 0 else place - 1


@routine
def try_reactions(world: World, place: int) -> bool:
    """Carries out the first of this cell's reactions that is due."""
    material = wide(world.cells[place])
    for turn in range(4):
        other = neighbour(world, place, turn)
        if world.rules.partners[material] >> world.cells[other] & 1:
            index = wide(world.rules.reaction[material * MATERIAL_SLOTS + world.cells[other]])
            # Each pair of places has its own moment in the cycle. The wait is bounded, so a fuse never fizzles.
            if (world.state.tick + scramble(place, other)) % world.reactions[index].cycle == 0:
                _react(world, index, place, other)
                return True
    return False


@routine
def _react(world: World, index: int, place: int, other: int) -> None:
    reaction = world.reactions[index]
    world.state.reacted[index] += 1
    other_cause = world.notes[other] & CAUSE_MASK if world.cells[other] != AIR else 0
    cause = count_reaction(world, reaction.family, other, world.notes[place] & CAUSE_MASK, other_cause)
    transform(world, place, reaction.a_becomes, cause)
    transform(world, other, reaction.b_becomes, cause)
    if reaction.emits != AIR:
        for turn in range(8):
            free = neighbour(world, other if turn & 1 else place, 3 - (turn >> 1))
            if world.cells[free] == AIR:
                create(world, free, reaction.emits, cause)
                break
    if reaction.blast > 0:
        _blast(world, other, reaction.blast, cause)


@routine
def _blast(world: World, centre: int, radius: int, cause: int) -> None:
    """Floods a disc from its centre, so whatever is blast-proof shields what lies behind it."""
    world.state.epoch += 1
    epoch, stride, queue = world.state.epoch, world.stride, world.queue
    world.marks[centre] = epoch
    queue[0], queue[1], queue[2] = centre, 0, 0
    head, tail = 0, 3
    while head < tail:
        place, x, y = wide(queue[head]), wide(queue[head + 1]), wide(queue[head + 2])
        head += 3
        remains = world.rules.blasts_to[world.cells[place]]
        if remains != world.cells[place]:
            transform(world, place, remains, cause)
        for turn in range(4):
            dx, dy = (turn - 1) * (1 - (turn & 1)), (turn - 2) * (turn & 1)
            beside = place + dy * stride + dx
            if world.marks[beside] == epoch or (x + dx) * (x + dx) + (y + dy) * (y + dy) > radius * radius + radius:
                continue
            world.marks[beside] = epoch
            if not world.rules.traits[world.cells[beside]] & BLAST_PROOF:
                queue[tail], queue[tail + 1], queue[tail + 2] = beside, x + dx, y + dy
                tail += 3
