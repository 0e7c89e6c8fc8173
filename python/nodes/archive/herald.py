"""Announces achievements, one after another."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING

from nodes.run.career import lab_keeper
from nodes.support.engine import spawn
from nodes.support.observer import Observer
from nodes.support.timeline import Timeline

if TYPE_CHECKING:
    from nodes.archive.AwardToast import AwardToast
    from nodes.main.Main import Main
    from pour_decisions.storage.run import Run


class Herald(Observer):
    modes = ("lab",)

    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self._toast: AwardToast = spawn("archive/award_toast", shell)
        # Held back until the pour has played, so that a toast never gives its result away.
        self._held: list[str] = []
        self._due: deque[str] = deque()
        self._timeline = Timeline()

    def action_applied(self, action: object, events: Sequence[object]) -> None:
        self._held += self._shell.current.firsts.get("achievement", ())

    def action_shown(self, action: object, events: Sequence[object]) -> None:
        self._release()

    def run_left(self, run: Run) -> None:
        self._release()

    def tick(self, delta: float) -> None:
        if self._due and not self._timeline.running:
            self._timeline.start(self._toast.announce(lab_keeper(self._shell).achievements[self._due.popleft()]))
        self._timeline.advance(delta)

    def _release(self) -> None:
        self._due.extend(self._held)
        self._held.clear()
