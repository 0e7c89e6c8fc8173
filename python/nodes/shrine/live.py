"""The defence on screen: a copy of the recorded one, stepped in real time.

A player's copy runs ahead, and sends the record each order with its tick. A watcher's copy runs behind, and is given
the record's orders to carry out at their ticks. Either way the two play the same battle.
"""

from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pour_decisions.shrine.actions import Action, Advance, ChooseSkill, Command, Pause
from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.kernel.units import TICKS_PER_SECOND, Outcome
from pour_decisions.shrine.battle.orders import Learn, Order

# The record is never further behind than this, so that saving never waits long.
REPORT_EVERY_TICKS = 5 * TICKS_PER_SECOND
# After a stall the battle slows down, and does not leap.
MOST_TICKS_A_FRAME = 16


class _Clockwork:
    def __init__(self, recorded: Battle) -> None:
        self.battle = recorded.copy()
        self.blend = 1.0
        """How far the picture is from the last tick to this one."""

    @property
    def over(self) -> bool:
        return self.battle.outcome != Outcome.FIGHTING

    def _ticks_in(self, seconds: float) -> int:
        due = min(self.blend + seconds * TICKS_PER_SECOND, MOST_TICKS_A_FRAME + 1)
        ticks = max(int(np.ceil(due)) - 1, 0)
        self.blend = due - ticks
        return ticks

    def _step(self, ticks: int) -> NDArray[Any]:
        if not ticks or self.over:
            return self.battle.events[:0]
        self.battle.step(ticks)
        return self.battle.events.copy()


class Played(_Clockwork):
    def __init__(self, recorded: Battle, send: Callable[[Action], None]) -> None:
        super().__init__(recorded)
        self._send = send
        self._reported = recorded.tick
        self._closed = False

    def advance(self, seconds: float) -> NDArray[Any]:
        """Returns the events."""
        events = self._step(self._ticks_in(seconds))
        if self.over:
            self.blend = 1.0
        elif self.battle.tick - self._reported >= REPORT_EVERY_TICKS:
            self.report()
        return events

    def order(self, order: Order) -> str | None:
        """Returns why not, if it is refused."""
        if self.over:
            return None
        if (refusal := self.battle.refusal(order)) is None:
            self.battle.order(order)
            self._tell(Command(self.battle.tick, order))
        return refusal

    def report(self) -> None:
        self._tell(Advance(self.battle.tick))

    def save(self) -> None:
        self._tell(Pause(self.battle.tick))

    def _tell(self, action: Action) -> None:
        # The record leaves the defence with the first action that reaches its end.
        if not self._closed:
            self._reported, self._closed = self.battle.tick, self.over
            self._send(action)


class Watched(_Clockwork):
    def __init__(self, recorded: Battle) -> None:
        super().__init__(recorded)
        self._horizon = recorded.tick
        self._orders: deque[tuple[int, Order]] = deque()

    @property
    def ticks_behind(self) -> int:
        return 0 if self.over else self._horizon - self.battle.tick

    def hear(self, action: Action) -> None:
        if isinstance(action, Advance):
            self._horizon = action.tick
        if isinstance(action, Command | ChooseSkill):
            self._orders.append((self._horizon, action.order if isinstance(action, Command) else Learn(action.skill)))

    def advance(self, seconds: float) -> NDArray[Any]:
        wanted = self.battle.tick + self._ticks_in(seconds)
        goal, events = min(wanted, self._horizon), []
        while self._orders and self._orders[0][0] <= goal:
            tick, order = self._orders.popleft()
            events.append(self._step(tick - self.battle.tick))
            if not self.over:
                self.battle.order(order)
        events.append(self._step(goal - self.battle.tick))
        if goal < wanted or self.over:
            self.blend = 1.0
        return events[0] if len(events) == 1 else np.concatenate(events)
