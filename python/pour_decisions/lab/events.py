"""What an action did, in order, for a screen to play back."""

from dataclasses import dataclass

from pour_decisions.lab.pour_run import PourPlan, PourRun
from pour_decisions.lab.state import Offer, Source, Tally
from pour_decisions.sand.record import Record


@dataclass(frozen=True)
class RoundStarted:
    round_index: int


@dataclass(frozen=True)
class Poured:
    plan: PourPlan
    record: Record
    tally: Tally

    def again(self) -> PourRun:
        """The same pour from its first tick, to step through on screen."""
        return PourRun(self.plan)


@dataclass(frozen=True)
class Drew:
    """These hand slots hold new vials."""

    slots: tuple[int, ...]


@dataclass(frozen=True)
class Triggered:
    """An object did something outside the tally. `deed` is its effect's `do`, or `rewrite` for changed chemistry."""

    source: Source
    deed: str
    amount: int = 0


@dataclass(frozen=True)
class RoundEnded:
    won: bool


@dataclass(frozen=True)
class MoneyChanged:
    amount: int


@dataclass(frozen=True)
class Bought:
    offer: Offer


Event = RoundStarted | Poured | Drew | Triggered | RoundEnded | MoneyChanged | Bought
