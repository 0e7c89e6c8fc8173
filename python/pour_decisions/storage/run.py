"""A game that is recorded as it is played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pour_decisions.career.record import Finds
from pour_decisions.core.errors import InputError, SnapshotError
from pour_decisions.core.game import Game, Mode, Options
from pour_decisions.core.seeds import normalise_seed
from pour_decisions.storage.recording import Recording, Step


@dataclass(eq=False)
class Run:
    """Read `game` freely, but act only through `apply`."""

    mode: Mode
    game: Game[Any]
    recording: Recording
    number: int = 0
    """Its place among the player's runs of this mode; 0 for one that is not the player's."""
    after_action: Callable[["Run"], None] | None = None
    events: Sequence[object] = ()
    """Those of the last action."""
    last_action: object = None
    firsts: Finds = field(default_factory=dict)
    """What the last action added to the player's career. Nothing, for a run that is not the player's."""

    @classmethod
    def start(cls, mode: Mode, seed: str, options: Options | None = None) -> "Run":
        """A run that touches no file. Raises InputError for a bad option."""
        recording = Recording(mode.name, normalise_seed(seed), dict(options or {}), mode.content_hash)
        try:
            return cls(mode, mode.new_game(recording.seed, recording.options), recording)
        except SnapshotError as error:
            raise InputError(error.cause) from error

    @property
    def stake(self) -> int:
        return int(self.recording.options.get("stake", 0))

    def apply(self, action: Any) -> Sequence[object]:
        """As `Game.apply`: an illegal action raises, and is neither recorded nor saved."""
        events = self.events = self.game.apply(action)
        self.last_action = action
        self.recording.note_content(self.mode.content_hash)
        self.recording.steps.append(Step(str(action), self.game.hash()))
        if self.after_action:
            self.after_action(self)
        return events

    def detached(self) -> "Run":
        """A copy that later actions leave alone, for another thread to read."""
        return Run(self.mode, self.game.copy(), self.recording.copy(), self.number)

    def summary(self) -> dict[str, object]:
        """The keys that `play`, `simulate` and `replay` share."""
        return {"hash": self.game.hash(), "rounds": self.game.rounds, "won": self.game.won}
