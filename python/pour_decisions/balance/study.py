"""What a mode adds to the balance lab. A mode that adds nothing still gets win rates and run lengths."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from pour_decisions.balance.results import Alert, BatchResult, Figure, Goal, Table
from pour_decisions.core.game import Mode

Notes = dict[str, Any]


class Observer(Protocol):
    """Watches one game, in a worker. It must leave the game as it is, and depend on nothing but the game."""

    def see(self, before: Any, action: Any, events: Sequence[Any], after: Any) -> None:
        """`before` is a copy of the game, which may be kept. `after` is the game itself."""

    def notes(self, game: Any) -> Notes:
        """What it saw, as plain JSON values."""


# Called with the mode, the bot's name and the game's seed.
ObserverFactory = Callable[[Any, str, str], Observer]


class Summary(Protocol):
    """Adds up one batch's notes, which arrive in the games' order, in memory that does not grow."""

    def add(self, won: bool, notes: Notes) -> None: ...

    def figures(self) -> dict[str, Figure]: ...

    def tables(self) -> dict[str, Table]: ...


class Study:
    """A mode overrides what it can say more about."""

    has_stakes = False

    def __init__(self, mode: Mode) -> None:
        self.mode = mode

    def observer(self) -> ObserverFactory | None:
        return None

    def summary(self) -> Summary | None:
        return None

    def alerts(self, batches: Sequence[BatchResult]) -> list[Alert]:
        return []

    def goals(self, batches: Sequence[BatchResult]) -> list[Goal]:
        return []
