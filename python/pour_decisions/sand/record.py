"""What a pour did: the counts that score it, and the causes that the screen draws."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.chemistry import Chemistry
from pour_decisions.sand.kernel.layout import CAUSE_SLOTS, World

ItemT = TypeVar("ItemT")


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


def read_record(world: World, state: Any, chemistry: Chemistry, earlier_reactions: dict[str, int]) -> Record:
    """`state` is the world's, as a `layout.State`."""
    chain = _chain(world.causes, state.deepest, chemistry)
    vented = state.vented[: len(chemistry.materials)]
    return Record(
        ticks=state.tick,
        settled=bool(state.settled),
        reactions=count_reactions(state, chemistry, earlier_reactions),
        families=_families(state, chemistry),
        links=_links(world.links[: state.link_count], world.stride, chemistry) if state.link_count else (),
        depth=len(chain),
        chain=chain,
        vented={material.id: count for material, count in _non_zero(chemistry.materials, vented)},
    )


def count_reactions(state: Any, chemistry: Chemistry, earlier: dict[str, int]) -> dict[str, int]:
    """This stage's counts, added to the earlier stages'."""
    counts = earlier.copy()
    for reaction, count in _non_zero(chemistry.reactions, state.reacted[: len(chemistry.reactions)]):
        counts[reaction.id] = counts.get(reaction.id, 0) + count
    return counts


def _non_zero(items: Sequence[ItemT], counts: list[int]) -> Iterator[tuple[ItemT, int]]:
    return compress(zip(items, counts, strict=True), counts)


def _families(state: Any, chemistry: Chemistry) -> tuple[FamilyRecord, ...]:
    records = []
    for family in state.family_order[: state.family_count]:
        district = state.family_district[family]
        cells = state.district_cells[district]
        x, y = state.district_x[district] // cells, state.district_y[district] // cells
        count, tick = state.family_cells[family], state.family_tick[family]
        records.append(FamilyRecord(chemistry.families[family].id, count, tick, x, y))
    return tuple(records)


def _links(links: NDArray[np.void], stride: int, chemistry: Chemistry) -> tuple[Link, ...]:
    def point(place: int) -> tuple[int, int]:
        return place % stride - 1, place // stride - 1

    return tuple(
        Link(chemistry.families[cause].id, chemistry.families[effect].id, tick, *point(origin), *point(place))
        for cause, effect, tick, origin, place in links.tolist()
    )


def _chain(causes: NDArray[np.void], deepest: int, chemistry: Chemistry) -> tuple[str, ...]:
    chain = []
    families, parents, index = causes["family"], causes["parent"], deepest % CAUSE_SLOTS
    while index:
        chain.append(chemistry.families[families.item(index)].id)
        index = parents.item(index)
    return tuple(reversed(chain))
