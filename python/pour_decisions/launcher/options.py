"""What the command line tells the game in the engine."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass


@dataclass(frozen=True)
class PlayOptions:
    """Paths are absolute, because the engine runs in the project's folder."""

    mode: str = "lab"
    seed: str | None = None
    """Starts a new run at once; without it, and without a bot or a replay, the title screen shows."""
    game_options: dict[str, str] | None = None
    lang: str | None = None
    speed: float | None = None
    """Overrides the setting; 0 skips all waiting."""
    bot: str | None = None
    rounds: int | None = None
    replay: str | None = None
    """A recording to watch."""
    shots: str | None = None
    """The folder for a picture of each screen."""
    result: str | None = None
    """The file that the game's JSON summary is written to when it quits."""
    playtest: bool = False
    """Records telemetry, and asks questions after a run."""
    audio: str | None = None
    """The WAV file that the sound is recorded to."""

    def to_argument(self) -> str:
        # Spaces are escaped, because the engine splits and unescapes its own arguments.
        return json.dumps(asdict(self), separators=(",", ":")).replace(" ", "\\u0020").replace("%", "\\u0025")

    @classmethod
    def from_arguments(cls, arguments: Sequence[str]) -> "PlayOptions":
        return cls(**json.loads(arguments[0])) if arguments else cls()
