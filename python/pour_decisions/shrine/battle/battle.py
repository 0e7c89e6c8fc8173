"""One defence. The kernel behind this face lands next."""

from typing import Any, Protocol, Self

from numpy.typing import NDArray

from pour_decisions.core.game import Snapshot
from pour_decisions.shrine.battle.content import BattleContent
from pour_decisions.shrine.battle.kernel.units import Outcome
from pour_decisions.shrine.battle.orders import Order
from pour_decisions.shrine.battle.plan import Ground, Plan


class Battle(Protocol):
    """`Battle(content, plan)` raises SnapshotError for an impossible plan. views.py lists the arrays' fields."""

    content: BattleContent
    plan: Plan
    tick: int
    outcome: Outcome
    dawn: int  # the tick at which the enemies that are left begin to fade
    enemies_left: int  # alive or yet to come
    experience: int  # earned so far; weakening does not change it
    level: int
    shrine_damage: NDArray[Any]  # [direction, enemy kind]
    kills: NDArray[Any]  # [direction, enemy kind]
    reactions: dict[str, int]  # tiles that reacted, by reaction id
    vials: dict[str, int]  # charges left
    enemies: NDArray[Any]
    friends: NDArray[Any]
    buildings: NDArray[Any]
    squads: NDArray[Any]
    flights: NDArray[Any]
    events: NDArray[Any]  # of the last `step`
    materials: NDArray[Any]  # [y, x]
    depths: NDArray[Any]  # [y, x]

    def refusal(self, order: Order) -> str | None:
        """Why the order is illegal now, if it is."""

    def order(self, order: Order) -> None:
        """Takes effect from the next tick. Raises IllegalActionError and changes nothing."""

    def step(self, ticks: int = 1) -> int:
        """Stops early at an outcome, and returns the ticks played. How ticks are split changes nothing."""

    def ground(self) -> Ground:
        """What lasts of the ground, for the next round."""

    def copy(self) -> Self: ...

    def hash(self) -> str: ...

    def snapshot(self) -> Snapshot:
        """The tick and the orders so far. The plan is the caller's to keep."""

    @classmethod
    def restore(cls, content: BattleContent, plan: Plan, snapshot: Snapshot) -> Self:
        """Plays the orders again. Scalars may be text. Raises SnapshotError."""
