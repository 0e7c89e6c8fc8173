"""One defence: orders in, ticks on, and arrays out."""

import copy
import hashlib
import math
from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from pour_decisions.content.text import text
from pour_decisions.core.errors import IllegalActionError, SnapshotError
from pour_decisions.core.game import Snapshot
from pour_decisions.shrine.battle.content import BattleContent
from pour_decisions.shrine.battle.kernel import layout
from pour_decisions.shrine.battle.kernel.units import SIZE, TILE, Outcome
from pour_decisions.shrine.battle.memory import centre, lay_out
from pour_decisions.shrine.battle.orders import GoTo, Learn, MoveSquad, Order, SetAuto, Steer, Throw, parse_order
from pour_decisions.shrine.battle.plan import Ground, Plan
from pour_decisions.shrine.battle.posts import Castle
from pour_decisions.shrine.battle.survey import overnight
from pour_decisions.shrine.battle.tables import distance, fill, perks_of, ticks
from pour_decisions.shrine.battle.views import BattleViews

_LONGEST_STEP = 1 << 30


class Battle(BattleViews):
    def __init__(self, content: BattleContent, plan: Plan) -> None:
        """Raises SnapshotError for an impossible plan."""
        super().__init__(content, lay_out(content, plan))
        self.plan = plan
        self.skills = plan.maiden.skills
        self.events: NDArray[Any] = np.zeros(0, layout.EVENT)  # of the last `step`
        self._orders: tuple[tuple[int, Order], ...] = ()
        self._thrown: tuple[str, ...] = ()

    @property
    def experience(self) -> int:
        """Earned in this defence. A wave that is held gives the same however much it was weakened."""
        return int(self._state["experience"]) - self.plan.maiden.experience

    @property
    def vials(self) -> dict[str, int]:
        """The charges left of each kind that she carries."""
        further = self.plan.bonuses.vials + int(self._state["perks"]["vial_charges"])
        vials = self.content.vials
        return {vial: vials[vial].charges + further - self._thrown.count(vial) for vial in self.plan.maiden.vials}

    def vial_radius(self, vial: str) -> int:
        return distance(self.content.vials[vial].radius) + int(self._state["perks"]["vial_tiles"])

    def landing(self, x: int, y: int) -> tuple[int, int]:
        """The tile that a vial aimed at this one comes down on."""
        from_x, from_y = int(self.friends["x"][0]), int(self.friends["y"][0])
        dx, dy, reach = centre(x) - from_x, centre(y) - from_y, distance(self.content.maiden.throw_range)
        length = math.isqrt(dx * dx + dy * dy)
        if length <= reach:
            return x, y
        return (from_x + dx * reach // length) // TILE, (from_y + dy * reach // length) // TILE

    def refusal(self, order: Order) -> str | None:
        """Why the order is illegal now, if it is, in words for the player."""
        if self.outcome != Outcome.FIGHTING:
            return text("The defence is over")
        if isinstance(order, GoTo | Throw | MoveSquad) and not (0 <= order.x < SIZE and 0 <= order.y < SIZE):
            return text("That is off the field")
        if isinstance(order, MoveSquad | SetAuto) and not 0 <= order.squad < len(self.plan.squads):
            return text("There is no such squad")
        match order:
            case Steer(dx, dy) if max(abs(dx), abs(dy)) > 100:
                return text("Each part of a direction is from -100 to 100")
            case Throw(vial) if self.vials.get(vial, 0) <= 0:
                return text("None of that vial is left")
            case Throw() if self.friends["health"][0] <= 0:
                return text("She cannot throw until she returns")
            case Throw() if len(self.flights) == layout.FLIGHT_SLOTS:
                return text("Too many vials are in the air")
            case MoveSquad(squad) if not self.squads["alive"][squad]:
                return text("That squad has fallen")
            case MoveSquad() if self._is_manned(order):
                return text("Another squad holds that post")
            case SetAuto(fall_back_percent=percent) if not 0 <= percent <= 100:
                return text("A squad falls back at 0% to 100%")
            case Learn(skill) if skill not in self.content.skills or skill in self.skills:
                return text("She cannot learn that skill")
        return None

    def _is_manned(self, order: MoveSquad) -> bool:
        squads, owner = self.squads, self._state["owners"][order.y * SIZE + order.x]
        holders = np.flatnonzero((squads["tower"] > 0) & (squads["building"] == owner) & (squads["alive"] > 0))
        return any(holder != order.squad for holder in holders)

    def order(self, order: Order) -> None:
        """Takes effect from the next tick. Raises IllegalActionError and changes nothing."""
        if cause := self.refusal(order):
            raise IllegalActionError(cause)
        state = self._state
        match order:
            case Steer(dx, dy):
                fill(state, {}, steer_x=dx, steer_y=dy, goal=-1)
            case GoTo(x, y):
                fill(state, {}, steer_x=0, steer_y=0, goal=y * SIZE + x)
            case Throw():
                self._throw(order)
            case MoveSquad(squad, x, y):
                post = Castle(state, self._memory.buildings).post(x, y)
                fill(state["squads"][squad], {}, **post._asdict(), posted_at=self.tick + 1)
            case SetAuto(squad, auto, percent):
                fill(state["squads"][squad], {}, auto=auto, fall_back_percent=percent)
            case Learn(skill):
                self.skills += (skill,)
                state["perks"], state["unfitted"] = perks_of(self.content, self.skills), 1
        self._orders += ((self.tick, order),)

    def _throw(self, order: Throw) -> None:
        vial, maiden = self.content.vials[order.vial], self.friends[0]
        x, y = self.landing(order.x, order.y)
        self._memory.launch(
            material=self.content.chemistry.material_index[vial.material],
            from_x=maiden["x"],
            from_y=maiden["y"],
            x=centre(x),
            y=centre(y),
            thrown_at=self.tick,
            lands_at=self.tick + ticks(self.content.maiden.throw_seconds),
            radius=self.vial_radius(vial.id),
            depth=vial.depth,
        )
        self._thrown += (vial.id,)

    def step(self, ticks: int = 1) -> int:
        """Stops early at an outcome, and returns the ticks played. How ticks are split changes nothing."""
        before = self.tick
        self.events = self._memory.run(layout.FIGHT, min(max(0, int(ticks)), _LONGEST_STEP))
        return self.tick - before

    def ground(self) -> Ground:
        """What lasts of the ground, for the next round."""
        return overnight(self.content, self._state["materials"], self._state["depths"])

    def copy(self) -> Self:
        twin = copy.copy(self)
        BattleViews.__init__(twin, self.content, self._memory.copy())
        return twin

    def hash(self) -> str:
        digest = hashlib.sha256(" ".join((*self.skills, *self._thrown)).encode())
        for records in (self._memory.states, self._memory.buildings, self.enemies):
            digest.update(records.view(np.uint8).data)
        return digest.hexdigest()[:16]

    def snapshot(self) -> Snapshot:
        """The tick, and each order so far after its own tick. The plan is the caller's to keep."""
        return {"tick": self.tick, "orders": [f"{tick} {order}" for tick, order in self._orders]}

    @classmethod
    def restore(cls, content: BattleContent, plan: Plan, snapshot: Snapshot) -> Self:
        """Plays the orders again, so no edit can reach the kernel unchecked. Raises SnapshotError."""
        if not isinstance(snapshot, Mapping) or set(snapshot) != {"tick", "orders"}:
            raise SnapshotError("a defence should have exactly the keys 'tick' and 'orders'")
        if not isinstance(snapshot["orders"], list | tuple):
            raise SnapshotError("orders should be a list", "orders")
        battle = cls(content, plan)
        for index, line in enumerate(snapshot["orders"]):
            tick, _, words = str(line).strip().partition(" ")
            battle._play_to(tick, "orders", index)
            try:
                battle.order(parse_order(words))
            except (ValueError, IllegalActionError) as error:
                raise SnapshotError(str(error), "orders", index) from error
        battle._play_to(str(snapshot["tick"]).strip(), "tick")
        battle.events = battle.events[:0]
        return battle

    def _play_to(self, tick: str, *location: str | int) -> None:
        if not (tick.isascii() and tick.isdigit() and len(tick) < 10):
            raise SnapshotError(f"'{tick[:20]}' is not a tick", *location)
        if int(tick) < self.tick:
            raise SnapshotError(f"tick {tick} comes before the order at tick {self.tick}", *location)
        self.step(int(tick) - self.tick)
        if self.tick < int(tick):
            raise SnapshotError(f"the defence ends at tick {self.tick}, before tick {tick}", *location)
