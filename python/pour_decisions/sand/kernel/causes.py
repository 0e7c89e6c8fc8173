"""The causal record: what happened, where, and what set it off.

A cause is a node in a tree of family sequences, with its depth in the top bits, so that `max` picks the deeper of
two. Cause 0 is "poured, or here from the start". The tree branches only by family, so it stays small however many
cells react.
"""

from pour_decisions.sand.kernel.compiling import routine, wide
from pour_decisions.sand.kernel.layout import CAUSE_SLOTS, DISTRICTS, World

NODE_MASK = CAUSE_SLOTS - 1


@routine
def count_reaction(world: World, family: int, place: int, cause_a: int, cause_b: int) -> int:
    """Records one reaction between cells with these causes, and returns the cause that its products carry."""
    _count_family(world, family, place)
    _link(world, cause_a, family, place)
    _link(world, cause_b, family, place)
    cause = _extend(world, max(cause_a, cause_b), family)
    world.causes[cause & NODE_MASK].place = place
    if cause // CAUSE_SLOTS > world.state.deepest // CAUSE_SLOTS:
        world.state.deepest = cause
    return cause


@routine
def _count_family(world: World, family: int, place: int) -> None:
    state = world.state
    x, y = place % world.stride - 1, place // world.stride - 1
    district = (family * DISTRICTS + y * DISTRICTS // state.height) * DISTRICTS + x * DISTRICTS // state.width
    if state.family_cells[family] == 0:
        state.family_order[state.family_count] = family
        state.family_count += 1
        state.family_tick[family] = state.tick
        state.family_district[family] = district
    state.family_cells[family] += 1
    state.district_cells[district] += 1
    state.district_x[district] += x
    state.district_y[district] += y
    if state.district_cells[district] > state.district_cells[state.family_district[family]]:
        state.family_district[family] = district


@routine
def _link(world: World, cause: int, family: int, place: int) -> None:
    if cause == 0:
        return
    node, state = world.causes[cause & NODE_MASK], world.state
    if node.family == family or state.linked[node.family] >> family & 1:
        return
    state.linked[node.family] |= 1 << family
    link = world.links[state.link_count]
    state.link_count += 1
    link.cause = node.family
    link.effect = family
    link.tick = state.tick
    link.origin = node.place
    link.place = place


@routine
def _extend(world: World, cause: int, family: int) -> int:
    # A family that the path already has hangs off the path's last new family, and adds no depth.
    base = wide(world.causes[cause & NODE_MASK].base)
    trunk = world.causes[base]
    is_new = 1 - (trunk.families >> family & 1)
    depth = cause // CAUSE_SLOTS + is_new
    index = base if base != 0 and trunk.family == family else wide(trunk.child)
    while index != 0 and world.causes[index].family != family:
        index = wide(world.causes[index].sibling)
    if index == 0:
        if world.state.cause_count == NODE_MASK:
            return cause
        world.state.cause_count += 1
        index = world.state.cause_count
        node = world.causes[index]
        node.family = family
        node.families = trunk.families | 1 << family
        node.parent = base
        node.base = index if is_new else base
        node.child = 0
        node.sibling = trunk.child
        trunk.child = index
    return wide(depth * CAUSE_SLOTS + index)
