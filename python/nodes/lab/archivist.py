"""Keeps this round's pours, for the history and for GIFs. It outlives the screens, which a new language remakes."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from nodes.support.observer import Observer
from pour_decisions.core.errors import SnapshotError
from pour_decisions.lab import past_pours
from pour_decisions.lab.actions import parse_action
from pour_decisions.lab.events import Poured
from pour_decisions.lab.game import LabGame

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from pour_decisions.storage.run import Run


class Archivist(Observer):
    modes = ("lab",)

    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self._pours: list[Poured] = []

    @property
    def latest(self) -> Poured | None:
        return self._pours[-1] if self._pours else None

    def run_started(self, run: Run, resumed: bool) -> None:
        self._pours = []

    def action_applied(self, action: object, events: Sequence[object]) -> None:
        self._pours = past_pours.after(self._pours, events)

    def fetch(self) -> Future[list[Poured | None]]:
        """One entry for each pour of the round: None for one that can no longer be played again."""
        run, game = self._shell.current, self._shell.game
        count = len(game.state.round.history) if game.state.round else 0

        def gather() -> list[Poured | None]:
            # Those from before the save was loaded cost a replay of the whole run, so they wait until asked for.
            if len(self._pours) < count:
                # A save's options are not checked when it opens, because the data may have changed since.
                with suppress(SnapshotError):
                    start = cast(LabGame, run.mode.new_game(run.recording.seed, run.recording.options))
                    actions = (parse_action(step.action) for step in run.recording.steps)
                    self._pours = past_pours.recover(start, actions, game) or self._pours
            return [*[None] * (count - len(self._pours)), *self._pours]

        return self._shell.submit(gather)
