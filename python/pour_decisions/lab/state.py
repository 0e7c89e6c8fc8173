"""The whole state of a run. Its field names are the save format's keys.

RunState and Round are the only things that change; all that they hold is immutable, so a copy is two shallow copies.
"""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from operator import attrgetter
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, PlainSerializer, PlainValidator

from pour_decisions.content.layouts import WIDTH
from pour_decisions.content.schema import Folded, Id
from pour_decisions.content.states import Count, Seed
from pour_decisions.content.stats import MOST_HELD
from pour_decisions.core.randomness import RandomStream
from pour_decisions.core.score import Score
from pour_decisions.lab.grid_text import Grid
from pour_decisions.sand.pour import MAX_ANGLE

RoundNumber = Annotated[int, Field(ge=0, le=300_000)]
Held = Field(max_length=MOST_HELD)
SavedScore = Annotated[Score, PlainValidator(lambda text: Score.parse(str(text))), PlainSerializer(Score.exact)]
SavedGrid = Annotated[
    Grid,
    PlainValidator(lambda drawing, info: Grid.from_drawing(drawing, info.context)),
    PlainSerializer(lambda grid: grid.drawing),
]


class Phase(StrEnum):
    PREVIEW = "preview"
    POURING = "pouring"
    CASH_OUT = "cash_out"
    SHOP = "shop"
    PACK = "pack"
    VICTORY = "victory"
    RETIRED = "retired"
    DEFEAT = "defeat"


@dataclass(frozen=True, slots=True)
class Source:
    """What a number or an effect came from: an object, a family, or a basic rule such as variety or interest."""

    kind: Id
    id: Id
    slot: Count | None = None
    """A catalyst's place."""


@dataclass(frozen=True, slots=True)
class Vial:
    material: Id
    amount: Annotated[int, Field(ge=1, le=100_000)]
    modifier: Id | None = None


@dataclass(frozen=True, slots=True)
class OwnedCatalyst:
    id: Id
    paid: Count
    counter: Count = 0
    fired: Count = 0


@dataclass(frozen=True, slots=True)
class TallyStep:
    """One line of the tally, with the running totals after it."""

    kind: Annotated[Literal["chips", "mult", "xmult"], Folded]
    source: Source
    amount: float
    count: Count
    """Cells for a family, families for variety, steps for depth; otherwise 0."""
    chips: Count
    mult: SavedScore


@dataclass(frozen=True, slots=True)
class Tally:
    steps: tuple[TallyStep, ...]
    chips: Count
    mult: SavedScore
    score: SavedScore


@dataclass(frozen=True, slots=True)
class PourLog:
    hand: tuple[Vial, ...]
    slot: Count
    x: Annotated[int, Field(ge=0, lt=WIDTH)]
    angle: Annotated[int, Field(ge=-MAX_ANGLE, le=MAX_ANGLE)]
    swaps_used: Count
    families: tuple[Id, ...]
    depth: Count
    tally: Tally

    @property
    def vial(self) -> Vial:
        return self.hand[self.slot]


@dataclass(slots=True)
class Round:
    """The hand and the piles hold places in the deck."""

    target: SavedScore
    layout: SavedGrid
    """The beaker as furnished, before any effect touched it."""
    beaker: SavedGrid
    pours_left: Count
    swaps_left: Count
    opening_catalysts: Annotated[tuple[OwnedCatalyst, ...], Held]
    opening_money: Count
    hand: tuple[Count, ...] = ()
    draw_pile: tuple[Count, ...] = ()
    discards: tuple[Count, ...] = ()
    score: SavedScore = field(default_factory=Score)
    swaps_used: Count = 0
    history: tuple[PourLog, ...] = ()
    spent: tuple[Annotated[str, Folded], ...] = ()
    """The once-a-round effects that have happened."""


@dataclass(frozen=True, slots=True)
class IncomeLine:
    source: Source
    amount: int
    count: Count = 0
    """Unused pours, or the money that earned interest."""


@dataclass(frozen=True, slots=True)
class Offer:
    kind: Annotated[Literal["catalyst", "modifier", "mod", "upgrade", "pack"], Folded]
    id: Id
    sold: bool = False


@dataclass(frozen=True, slots=True)
class Shop:
    offers: tuple[Offer, ...]
    rerolls: Count = 0
    removals: Count = 0


@dataclass(frozen=True, slots=True)
class OpenPack:
    """Vials from a bought pack, or legendary catalysts from a breakthrough."""

    vials: tuple[Vial, ...] = ()
    catalysts: tuple[Id, ...] = ()


@dataclass(slots=True)
class RunState:
    __pydantic_config__ = ConfigDict(extra="forbid", allow_inf_nan=False)

    seed: Seed
    deck_id: Id
    beaker_id: Id
    stake: Count
    deck: tuple[Vial, ...]
    locked: tuple[Id, ...] = ()
    """The unlocks that this run goes without."""
    tutorial: bool = False
    phase: Annotated[Phase, Folded] = Phase.PREVIEW
    round_index: RoundNumber = 0
    """The round being previewed, played or paid for, from 0. The shop belongs to the round before it."""
    rounds_played: RoundNumber = 0
    won: bool = False
    money: Count = 0
    catalysts: Annotated[tuple[OwnedCatalyst, ...], Held] = ()
    upgrades: Annotated[tuple[Id, ...], Field(max_length=200)] = ()
    mods: Annotated[tuple[Id, ...], Held] = ()
    bosses: Annotated[tuple[Id, ...], Held] = ()
    """This ante's."""
    bosses_met: tuple[Id, ...] = ()
    breakthroughs: Count = 0
    best_pour: SavedScore = field(default_factory=Score)
    best_depth: Count = 0
    draws: dict[str, Count] = field(default_factory=dict)
    income: tuple[IncomeLine, ...] = ()
    shop: Shop | None = None
    pack: OpenPack | None = None
    round: Round | None = None
    """The round being played, or the last one."""

    def stream(self, name: str) -> RandomStream:
        """Each round has streams of its own, so a reroll in one shop does not change the next."""
        return RandomStream(f"{self.seed}/{self.round_index}", name, self.draws)

    @property
    def current_round(self) -> Round:
        if self.round is None:
            raise ValueError("no round has started yet")
        return self.round

    def copy(self) -> "RunState":
        twin = RunState(*_RUN_FIELDS(self))
        twin.draws = dict(self.draws)
        twin.round = self.round and Round(*_ROUND_FIELDS(self.round))
        return twin


# Bots copy a state thousands of times a run, and this is five times as fast as copy.copy.
_RUN_FIELDS, _ROUND_FIELDS = (attrgetter(*(each.name for each in fields(kind))) for kind in (RunState, Round))
