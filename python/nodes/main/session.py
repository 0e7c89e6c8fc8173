"""The run being played. The rules work on a background thread, and the screens see only finished states."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pour_decisions.storage.run import Run


@dataclass(frozen=True)
class Outcome:
    events: Sequence[object]
    game: Any
    """A copy that later actions leave alone."""


class Session:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.game: Any = _ready_to_show(run)
        self.before = self.game
        self.events: Sequence[object] = ()

    def apply(self, action: object) -> Outcome:
        """For the background thread."""
        events = self.run.apply(action)
        return Outcome(events, _ready_to_show(self.run))

    def adopt(self, outcome: Outcome) -> None:
        self.before, self.game, self.events = self.game, outcome.game, outcome.events


def _ready_to_show(run: Run) -> Any:
    game = run.game.copy()
    # A new catalyst or boss rewrites the chemistry on first use, which is too slow to leave to a screen.
    getattr(game, "chemistry", None)
    return game
