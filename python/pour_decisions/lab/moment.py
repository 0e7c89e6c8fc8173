"""Everything that an effect can know when its trigger comes."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.stuff import is_stuff
from pour_decisions.lab.grid_text import Grid
from pour_decisions.lab.rulebook import Rulebook
from pour_decisions.lab.state import RunState, Vial
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.record import Record

Counts = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Aim:
    slot: int
    vial: Vial
    x: int
    angle: int


@dataclass
class Ledger:
    """What went into a pour and what came out. The cells are counted only if an effect asks."""

    before: Grid
    streams: tuple[Stream, ...]
    edits: tuple[tuple[Grid, Grid], ...]
    """The beaker on each side of every edit."""
    after: Grid
    vented: dict[str, int]

    @cached_property
    def supplied(self) -> Counts:
        """Cells of each material: those at the first tick, and all that streams and edits put in or took out."""
        counts = np.array(self.before.counts, np.int64)
        for stream in self.streams:
            counts[stream.material] += stream.amount
        for old, new in self.edits:
            counts += np.subtract(new.counts, old.counts)
        return counts

    @cached_property
    def accounted(self) -> Counts:
        """Those in the beaker now, or gone by the top or the drain. Only reactions part it from `supplied`."""
        counts = np.array(self.after.counts, np.int64)
        for name, count in self.vented.items():
            counts[self.after.chemistry.material_index[name]] += count
        return counts


@dataclass
class Moment:
    """During a pour, `state` is as it was before the pour."""

    rules: Rulebook
    state: RunState
    aim: Aim | None = None
    stream: Stream | None = None
    """The vial's stream and the beaker that it meets, as effects have changed them."""
    cells: Cells | None = None
    record: Record | None = None
    ledger: Ledger | None = None
    after: Grid | None = None
    swapped: int = 0
    catalysts_fired: int = 0

    @property
    def content(self) -> LabContent:
        return self.rules.content

    @property
    def pour(self) -> Aim:
        if self.aim is None:
            raise ValueError("nothing is being poured")
        return self.aim

    @property
    def result(self) -> Record:
        if self.record is None:
            raise ValueError("the pour has no result yet")
        return self.record

    @property
    def beaker(self) -> Grid | None:
        return self.after or (self.state.round.beaker if self.state.round else None)

    def finished(self, record: Record, ledger: Ledger) -> "Moment":
        return Moment(self.rules, self.state, self.aim, self.stream, self.cells, record, ledger, ledger.after)

    @cached_property
    def held(self) -> list[Vial]:
        """The hand, without the vial being poured."""
        hand = self.state.round.hand if self.state.round else ()
        return [self.state.deck[place] for slot, place in enumerate(hand) if not self.aim or slot != self.aim.slot]

    def meaning(self, family: str) -> set[str]:
        """The families that count as `family`."""
        if not self.rules.aliases:
            return {family}
        return {family, *(alias.family for alias in self.rules.aliases if alias.also == family)}

    def is_stuff(self, material: str, stuff: str) -> bool:
        return self.content.chemistry.material_index[material] in stuff_indices(self.content, stuff)


@lru_cache(maxsize=512)
def stuff_indices(content: LabContent, stuff: str) -> tuple[int, ...]:
    return tuple(index for index, material in enumerate(content.chemistry.materials) if is_stuff(material, stuff))
