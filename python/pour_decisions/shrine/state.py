"""The whole state of a run. Its field names are the save's keys.

Only ShrineState itself changes; what it holds is replaced and never altered, so a copy is shallow.
"""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field, SkipValidation

from pour_decisions.content.schema import Folded, Id
from pour_decisions.content.states import Seed
from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.kernel.units import MAX_HEIGHT, SIZE
from pour_decisions.shrine.geometry import Rows, Tile

Count = Annotated[int, Field(ge=0)]
Round = Annotated[int, Field(ge=1, le=999)]
Place = Annotated[int, Field(ge=0, lt=SIZE)]
Counts = dict[Id, Count]


class Phase(StrEnum):
    BUILD = "build"
    DEFENCE = "defence"
    DEFEAT = "defeat"
    VICTORY = "victory"


class _OnTile:
    __slots__ = ()
    x: int
    y: int

    @property
    def tile(self) -> Tile:
        return self.x, self.y


@dataclass(frozen=True, slots=True)
class Building(_OnTile):
    kind: Id
    x: int
    """With y, its north-western tile."""
    y: int
    damage: Count = 0
    """Health lost, out of `game.full_health(kind)`."""


@dataclass(frozen=True, slots=True)
class Nest(_OnTile):
    x: int
    y: int
    wakes: Round
    favours: Id
    """The enemy that it sends more of than the other nests do."""
    sealed: bool = False

    def is_awake(self, round_number: int) -> bool:
        return self.wakes <= round_number and not self.sealed


@dataclass(frozen=True, slots=True)
class Squad(_OnTile):
    troop: Id
    x: int
    """With y, its post. It returns there each round."""
    y: int
    auto: bool
    fall_back_percent: Annotated[int, Field(ge=0, le=100)]


@dataclass(frozen=True, slots=True)
class District(_OnTile):
    x: int
    y: int
    houses: Annotated[int, Field(ge=0, le=1000)]


def _checked_depths(depths: str) -> str:
    if not all(part.isdecimal() and len(part) <= 3 and 1 <= int(part) <= 255 for part in depths.split()):
        raise ValueError("depths: should be numbers from 1 to 255, with spaces between them")
    return " ".join(str(int(part)) for part in depths.split())


@dataclass(frozen=True, slots=True)
class Puddle:
    """A material on the tiles from x, y eastward, one depth each."""

    material: Id
    x: Place
    y: Place
    depths: Annotated[str, Field(max_length=8 * SIZE), AfterValidator(_checked_depths)]
    """Numbers between spaces, which keeps a puddle on one line of the save."""


@dataclass(frozen=True, slots=True)
class Report:
    """What happened in one defence, or in all of them."""

    ticks: Count = 0
    enemies: Count = 0
    """How many the nests were to send."""
    kills: Counts = field(default_factory=dict)
    """By enemy."""
    reactions: Counts = field(default_factory=dict)
    """Tiles that reacted, by reaction."""
    buildings_lost: Counts = field(default_factory=dict)
    """By kind. A spent trap is not lost."""
    shrine_damage: Counts = field(default_factory=dict)
    """By enemy."""
    shrine_damage_from: Counts = field(default_factory=dict)
    """The same, by direction."""
    experience: Count = 0
    points: Count = 0

    def __add__(self, other: "Report") -> "Report":
        pairs = ((getattr(self, name), getattr(other, name)) for name in self.__slots__)
        return Report(*(dict(Counter(a) + Counter(b)) if isinstance(a, dict) else a + b for a, b in pairs))  # type: ignore[arg-type]


@dataclass(frozen=True, slots=True)
class UndoStep:
    """What an action spent, built and removed, and what else was different before it."""

    labour: Count = 0
    seals: Count = 0
    built: tuple[Building, ...] = ()
    removed: tuple[Building, ...] = ()
    ruins: tuple[Building, ...] = ()
    heights: tuple[tuple[Place, Place, Annotated[int, Field(ge=0, le=MAX_HEIGHT)]], ...] = ()
    squads: tuple[Squad, ...] | None = None
    escorts: tuple[Id, ...] | None = None
    weakening: Counts | None = None
    nests: tuple[Nest, ...] | None = None
    town: tuple[District, ...] | None = None


@dataclass(kw_only=True)
class ShrineState:
    __pydantic_config__ = ConfigDict(extra="forbid", arbitrary_types_allowed=True)

    seed: Seed
    phase: Annotated[Phase, Folded]
    round: Round
    """The one that is being built for or fought, from 1."""
    labour: Count
    seals: Count
    upgrades: Counts
    """Levels of the permanent upgrades."""
    weakening: Counts
    """By direction, an index into `rules.weakening`."""
    experience: Annotated[int, Field(ge=0, le=1 << 30)]
    """Before the defence in progress."""
    skills: tuple[Id, ...]
    offer: tuple[Id, ...]
    """The skills to choose from now, if any."""
    squads: tuple[Squad, ...]
    escorts: tuple[Id, ...]
    buildings: tuple[Building, ...]
    ruins: tuple[Building, ...] = ()
    """They block nothing, and the repair tool builds them again."""
    nests: Annotated[tuple[Nest, ...], Field(max_length=SIZE)]
    town: Annotated[tuple[District, ...], Field(max_length=2 * SIZE)]
    heights: Rows
    springs: tuple[tuple[Place, Place], ...]
    puddles: tuple[Puddle, ...] = ()
    """What the last defence left on the ground. `game.ground` is where it lies now."""
    last: Report | None = None
    totals: Report = field(default_factory=Report)
    undo: tuple[UndoStep, ...] = ()
    left_unfought: bool = False
    """The run was given up before this round's defence."""
    learned_in_defence: Count = 0
    """How many of the last skills the defence in progress began without."""
    battle: Annotated[SkipValidation[Battle | None], Field(exclude=True)] = None
    """In the defence phase only."""

    @property
    def shrine(self) -> Building:
        return next(building for building in self.buildings if building.kind == "shrine")

    @property
    def current_battle(self) -> Battle:
        if self.battle is None:
            raise LookupError(f"there is no battle in the {self.phase} phase")
        return self.battle

    def height(self, tile: Tile) -> int:
        return int(self.heights[tile[1]][tile[0]])

    def copy(self) -> "ShrineState":
        twin = object.__new__(ShrineState)
        twin.__dict__.update(self.__dict__)
        return twin
