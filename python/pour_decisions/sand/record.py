"""What a pour did: the counts that score it, and the causes that the screen draws."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.chemistry import Chemistry
from pour_decisions.sand.kernel.layout import CAUSE_SLOTS, World


@dataclass(frozen=True, slots=True)
class FamilyRecord:
    family: str
    count: int
    first_tick: int
    x: int  # where it mostly happened
    y: int


@dataclass(frozen=True, slots=True)
class Link:
    """The first time that one family set off another."""

    cause: str
    effect: str
    tick: int
    from_x: int
    from_y: int
    to_x: int
    to_y: int


@dataclass(frozen=True, slots=True)
class Record:
    ticks: int
    settled: bool
    reactions: dict[str, int]  # non-zero only
    families: tuple[FamilyRecord, ...]  # in order of first occurrence
    links: tuple[Link, ...]  # in order of occurrence
    depth: int  # the most different families along one causal path
    chain: tuple[str, ...]  # the families on that path
    vented: dict[str, int]  # left by the top or the drain


def read_record(world: World, chemistry: Chemistry, earlier_reactions: Counter[str]) -> Record:
    state = world.state[0]
    chain = _chain(world, chemistry)
    return Record(
        ticks=int(state["tick"]),
        settled=bool(state["settled"]),
        reactions=dict(earlier_reactions + count_reactions(world, chemistry)),
        families=_families(state, chemistry),
        links=_links(world.links[: state["link_count"]], world.stride, chemistry),
        depth=len(chain),
        chain=chain,
        vented={chemistry.materials[index].id: count for index, count in _non_zero(state["vented"])},
    )


def count_reactions(world: World, chemistry: Chemistry) -> Counter[str]:
    counts = Counter[str]()
    for index, count in _non_zero(world.state["reacted"][0]):
        counts[chemistry.reactions[index].id] += count
    return counts


def _non_zero(counts: NDArray[np.int64]) -> list[tuple[int, int]]:
    (indices,) = counts.nonzero()
    return list(zip(indices.tolist(), counts[indices].tolist(), strict=True))


def _families(state: np.void, chemistry: Chemistry) -> tuple[FamilyRecord, ...]:
    records = []
    for family in state["family_order"][: state["family_count"]].tolist():
        district = state["family_district"][family]
        cells = int(state["district_cells"][district])
        x, y = int(state["district_x"][district]) // cells, int(state["district_y"][district]) // cells
        count, tick = int(state["family_cells"][family]), int(state["family_tick"][family])
        records.append(FamilyRecord(chemistry.families[family].id, count, tick, x, y))
    return tuple(records)


def _links(links: NDArray[np.void], stride: int, chemistry: Chemistry) -> tuple[Link, ...]:
    def point(place: int) -> tuple[int, int]:
        return place % stride - 1, place // stride - 1

    return tuple(
        Link(chemistry.families[cause].id, chemistry.families[effect].id, tick, *point(origin), *point(place))
        for cause, effect, tick, origin, place in links.tolist()
    )


def _chain(world: World, chemistry: Chemistry) -> tuple[str, ...]:
    chain = []
    index = int(world.state["deepest"][0]) % CAUSE_SLOTS
    while index:
        chain.append(chemistry.families[world.causes["family"][index]].id)
        index = world.causes["parent"][index]
    return tuple(reversed(chain))
