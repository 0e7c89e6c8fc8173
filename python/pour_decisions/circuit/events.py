"""What an action did, in the order to show it.

Every change of a player's magic is a MagicChanged, of their stones a StonesChanged, and of a land a LandChanged. Each
carries the new value, so a screen can follow along without working anything out.
"""

from dataclasses import dataclass
from typing import Literal

from pour_decisions.circuit.combat import Blow, Fighter, Outcome
from pour_decisions.circuit.pours import Invasion, PourBonus, bonus_of
from pour_decisions.circuit.state import Land
from pour_decisions.sand.playback import ScenePour
from pour_decisions.sand.record import Record

MagicReason = Literal[
    "card", "level", "stones", "checkpoint", "lap", "toll", "ambush", "plunder", "effect", "land_sale", "restart"
]
LandReason = Literal[
    "summoned", "conquered", "level", "element", "wounded", "healed", "strengthened", "destroyed", "banished", "sold"
]


@dataclass(frozen=True, slots=True)
class Event:
    pass


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: int
    round: int


@dataclass(frozen=True, slots=True)
class CardGained(Event):
    """It joins the end of the hand. A `drawn` or `given` card is for its owner's eyes only."""

    seat: int
    card: str
    how: Literal["drawn", "bought", "given", "returned"]


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    """A creature, item or spell is paid for and shown. `slot` is None for a magic tile's spell."""

    seat: int
    card: str
    slot: int | None
    target: int | None = None
    """A creature's tile, or a spell's target."""


@dataclass(frozen=True, slots=True)
class CardDiscarded(Event):
    seat: int
    card: str
    slot: int


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class NoCardFound(Event):
    """The deck has no card of the kind asked for at a card_give tile."""

    seat: int
    kind: str


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    seat: int
    dice: tuple[int, ...]
    fixed: bool
    """A spell chose the first die."""


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """One step."""

    seat: int
    origin: int
    tile: int
    steps_left: int


@dataclass(frozen=True, slots=True)
class BranchReached(Event):
    seat: int
    ways: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TileOpened(Event):
    """A special tile offers its choice."""

    seat: int
    tile: int
    kind: str


@dataclass(frozen=True, slots=True)
class CheckpointReached(Event):
    seat: int
    tile: int
    pay: int


@dataclass(frozen=True, slots=True)
class LapCompleted(Event):
    seat: int
    laps: int
    pay: int


@dataclass(frozen=True, slots=True)
class MagicChanged(Event):
    seat: int
    amount: int
    magic: int
    reason: MagicReason


@dataclass(frozen=True, slots=True)
class StonesChanged(Event):
    seat: int
    element: str
    amount: int
    held: int
    reason: Literal["bought", "sold", "effect"]


@dataclass(frozen=True, slots=True)
class LandChanged(Event):
    tile: int
    before: Land
    after: Land
    reason: LandReason


@dataclass(frozen=True, slots=True)
class PricesChanged(Event):
    before: tuple[int, ...]
    after: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class StatusGained(Event):
    """A card has set the Player field of this name."""

    seat: int
    status: Literal["fixed_roll", "extra_dice", "free_toll"]
    value: int


@dataclass(frozen=True, slots=True)
class AbilityUsed(Event):
    """A creature's or item's word takes effect, outside the exchange of blows. What it does follows."""

    tile: int
    card: str
    word: str


@dataclass(frozen=True, slots=True)
class TollDue(Event):
    """Unless it is waived, a TollPaid follows: at once, or after the payer has sold enough."""

    seat: int
    owner: int
    tile: int
    amount: int
    waived: bool


@dataclass(frozen=True, slots=True)
class TollPaid(Event):
    seat: int
    owner: int
    amount: int
    """Less than was due if the payer is ruined."""


@dataclass(frozen=True, slots=True)
class Restarted(Event):
    """A ruined player is back on the start."""

    seat: int
    origin: int


@dataclass(frozen=True, slots=True)
class BattleBegan(Event):
    tile: int
    invader: Fighter
    defender: Fighter


@dataclass(frozen=True, slots=True)
class Poured(Event):
    """The fighters are as they fight, items and all, but for the bonus."""

    invasion: Invasion
    x: int
    angle: int
    record: Record
    bonus: PourBonus
    invader: Fighter
    defender: Fighter

    def again(self) -> ScenePour:
        """The same pour at tick 0, to be stepped."""
        return self.invasion.start(self.x, self.angle)

    def bonus_so_far(self, record: Record) -> PourBonus:
        return bonus_of(self.invasion.content.rules.pour, record, self.bonus.percent)


@dataclass(frozen=True, slots=True)
class Struck(Event):
    blow: Blow


@dataclass(frozen=True, slots=True)
class BattleEnded(Event):
    tile: int
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    winner: int
    by: Literal["goal", "rounds"]
    totals: tuple[int, ...]
