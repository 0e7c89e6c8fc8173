"""The whole state of a game. Its field names are the save format's keys.

Seats, tiles and slots count from 0. Only CircuitState and Player change; all that they hold is immutable.
"""

from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from operator import attrgetter
from typing import Annotated

from pydantic import ConfigDict, Field

from pour_decisions.circuit.content.elements import Element
from pour_decisions.circuit.content.rules import MAX_LEVEL, MAX_SEATS, MIN_SEATS
from pour_decisions.content.schema import Folded, Id
from pour_decisions.content.states import Count, Seed
from pour_decisions.core.randomness import RandomStream

HUMAN = "human"
BOT_NAMES = ("random", "greedy", "speculator")

PerElement = Annotated[tuple[Count, ...], Field(min_length=4, max_length=4)]
"""In the order of ELEMENTS."""
_STRICT = ConfigDict(extra="forbid")


class Phase(StrEnum):
    """The decision that the game waits for, with its actions."""

    TURN = "turn"  # Cast (once), Roll
    BRANCH = "branch"  # Go
    LAND = "land"  # Summon, Invade, LevelUp, Pass; on a rival's land the toll follows
    CARD_BUY = "card_buy"  # BuyCard, Pass
    CARD_GIVE = "card_give"  # TakeCard, Pass
    MAGIC_STONE = "magic_stone"  # BuyStones and SellStones, any number of times, then Pass
    MAGIC = "magic"  # Cast, whose slot is an offer's; Pass
    BASE = "base"  # Place, Pass
    INVADER_ITEM = "invader_item"  # UseItem, Pass; skipped if none can be used, unless another person would see that
    DEFENDER_ITEM = "defender_item"  # the same, decided by the land's owner
    POUR = "pour"  # Pour
    DEBT = "debt"  # SellStones; SellLand once no stone is left
    DISCARD = "discard"  # Discard
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Land:
    """A vacant land has neither owner nor creature, and keeps its element and level."""

    __pydantic_config__ = _STRICT
    element: Element
    level: Annotated[int, Field(ge=1, le=MAX_LEVEL)] = 1
    owner: Count | None = None
    creature: Id | None = None
    wounds: Count = 0
    """Healed by the owner's next lap."""
    extra_strike: Count = 0
    extra_hp: Count = 0

    def taken_by(self, seat: int, creature: str) -> "Land":
        """A newcomer inherits the level, but no wound or enchantment."""
        return Land(self.element, self.level, seat, creature)


@dataclass(frozen=True, slots=True)
class Bay:
    """One cup of an invasion's beaker."""

    __pydantic_config__ = _STRICT
    cup: Id
    mirrored: bool


@dataclass(frozen=True, slots=True)
class Battle:
    """The player whose turn it is invades. Their item is secret, and still in their hand, until the phase `pour`."""

    __pydantic_config__ = _STRICT
    tile: Count
    creature: Id
    bays: tuple[Bay, ...] = ()
    invader_item: Id | None = None
    defender_item: Id | None = None


@dataclass(frozen=True, slots=True)
class PricePoint:
    __pydantic_config__ = _STRICT
    round: Count
    """0 for the opening prices."""
    prices: Annotated[tuple[Annotated[int, Field(ge=1, le=10**12)], ...], Field(min_length=4, max_length=4)]


@dataclass(slots=True)
class Player:
    __pydantic_config__ = _STRICT
    controller: Id
    """`human`, or a bot's name."""
    deck_id: Id
    """A ready deck's, or `custom`."""
    magic: Count
    hand: tuple[Id, ...]
    deck: tuple[Id, ...]
    """The draw pile, top first."""
    discards: tuple[Id, ...] = ()
    tile: Count = 0
    stones: PerElement = (0, 0, 0, 0)
    laps: Count = 0
    visited: tuple[Count, ...] = ()
    """The checkpoints reached this lap, the start aside."""
    fixed_roll: Annotated[int, Field(ge=0, le=20)] = 0
    """What a spell has made the next roll; 0 for nothing."""
    extra_dice: Annotated[int, Field(ge=0, le=20)] = 0
    free_toll: bool = False
    """The next toll is waived."""


@dataclass(slots=True)
class CircuitState:
    __pydantic_config__ = _STRICT
    seed: Seed
    map_id: Id
    players: Annotated[list[Player], Field(min_length=MIN_SEATS, max_length=MAX_SEATS)]
    lands: dict[int, Land]
    """By tile, for the tiles that are lands."""
    first: Count
    """The seat that begins each round."""
    turn: Count
    """The seat whose turn it is."""
    phase: Annotated[Phase, Folded] = Phase.TURN
    round: Annotated[int, Field(ge=1)] = 1
    spell_cast: bool = False
    steps_left: Annotated[int, Field(ge=0, le=1000)] = 0
    path: tuple[Count, ...] = ()
    """The tiles entered this turn."""
    offers: tuple[Id, ...] = ()
    """The cards on show at a card_buy or magic tile."""
    battle: Battle | None = None
    debt: Count = 0
    """The toll that is owed to the owner of the land underfoot."""
    winner: Count | None = None
    price_history: tuple[PricePoint, ...] = ()
    """A point for each change. The last is the prices now."""
    total_history: tuple[tuple[Annotated[int, Field(ge=0, le=10**30)], ...], ...] = ()
    """Each seat's total magic at the start, after each round, and at the end."""
    actions: Count = 0
    draws: dict[str, Count] = field(default_factory=dict)

    @property
    def player(self) -> Player:
        """Whose turn it is."""
        return self.players[self.turn]

    @property
    def seat(self) -> int:
        """Who decides now. Only a defender's item is chosen out of turn."""
        owner = self.lands[self.player.tile].owner if self.phase == Phase.DEFENDER_ITEM else None
        return self.turn if owner is None else owner

    @property
    def decider(self) -> Player:
        return self.players[self.seat]

    @property
    def current_battle(self) -> Battle:
        if self.battle is None:
            raise ValueError("no battle is being fought")
        return self.battle

    @property
    def known_battle(self) -> Battle:
        """As the deciding seat knows it."""
        battle = self.current_battle
        return replace(battle, invader_item=None) if self.phase == Phase.DEFENDER_ITEM else battle

    def stream(self, name: str) -> RandomStream:
        return RandomStream(self.seed, name, self.draws)

    def copy(self) -> "CircuitState":
        state = CircuitState(*_STATE_FIELDS(self))
        state.players = [Player(*_PLAYER_FIELDS(player)) for player in self.players]
        state.lands, state.draws = self.lands.copy(), self.draws.copy()
        return state


_STATE_FIELDS = attrgetter(*(entry.name for entry in fields(CircuitState)))
_PLAYER_FIELDS = attrgetter(*(entry.name for entry in fields(Player)))
