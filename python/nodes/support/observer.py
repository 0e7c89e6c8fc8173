"""What the shell tells the parts of the game that are not screens. Every call is on the main thread."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pour_decisions.storage.run import Run


class Observer:
    """Bots and replays are reported too; `shell.watching` tells them from the player's runs."""

    modes: tuple[str, ...] = ()
    """It hears of the runs and actions of these modes only; with none, of all."""

    def run_started(self, run: Run, resumed: bool) -> None:
        """Before the run's first screen."""

    def action_applied(self, action: object, events: Sequence[object]) -> None:
        """The rules are done, and the animation has not begun."""

    def action_shown(self, action: object, events: Sequence[object]) -> None:
        """The animation is over. Not called if the player leaves before then."""

    def run_ended(self, run: Run) -> None:
        """Right after the `action_applied` that ended the game."""

    def run_left(self, run: Run) -> None:
        """For a menu, for another run, or by quitting, whether or not it had ended."""

    def screen_shown(self, name: str) -> None:
        """A menu or a phase, as it starts to appear."""

    def overlay_opened(self, name: str) -> None:
        pass

    def overlay_closed(self, name: str) -> None:
        pass

    def cue(self, name: str, details: Mapping[str, Any]) -> None:
        """Something sent with `cues.cue`."""

    def settings_changed(self, name: str) -> None:
        pass

    def tick(self, delta: float) -> None:
        pass

    def closing(self) -> None:
        """The last call: let go of engine objects, and finish files."""
