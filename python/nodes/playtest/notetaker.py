"""Keeps the playtest log of the player's own runs, and asks the questions when one ends."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from time import monotonic
from typing import TYPE_CHECKING, Any

from nodes.support.observer import Observer
from pour_decisions.content.text import text
from pour_decisions.telemetry.log import append, new_log_path
from pour_decisions.telemetry.recorder import Recorder, ends_the_run

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from pour_decisions.storage.run import Run

_BREAKS = ("pause", "questions")


class Notetaker(Observer):
    modes = ("lab",)

    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self._path = new_log_path()
        self._recorder = Recorder(lambda line: append(self._path, line))
        self._jobs: list[Future[None]] = []
        self._warned = False
        self._in_run = False
        self._questions_due = False
        self._seconds = 0.0
        self._running_since: float | None = None
        shell.notify(text("Playtest: a log of your play is kept on this computer."))

    def run_started(self, run: Run, resumed: bool) -> None:
        self._in_run, self._questions_due = not self._shell.watching, False
        if self._in_run:
            self._run_clock(True)
            self._note(self._recorder.run_started, run.number, run.recording, self._shell.game, resumed)

    def action_applied(self, action: object, events: Sequence[object]) -> None:
        if self._in_run:
            self._note(self._recorder.action_applied, action, events, self._shell.game)
            self._questions_due = ends_the_run(events, self._shell.game)

    def run_left(self, run: Run) -> None:
        if self._in_run:
            self._note(self._recorder.run_left)
        self._in_run = self._questions_due = False
        self._run_clock(False)

    def screen_shown(self, name: str) -> None:
        if self._questions_due:
            self._questions_due = False
            self._shell.push("questions", name == "defeat", lambda *said: self._note(self._recorder.answered, *said))

    def overlay_opened(self, name: str) -> None:
        if name in _BREAKS:
            self._run_clock(False)

    def overlay_closed(self, name: str) -> None:
        if name in _BREAKS:
            self._run_clock(self._in_run)

    def cue(self, name: str, details: Mapping[str, Any]) -> None:
        if name == "tooltip" and self._in_run:
            self._note(self._recorder.tooltip_opened, details["tip"].subject)

    def tick(self, delta: float) -> None:
        while self._jobs and self._jobs[0].done():
            try:
                self._jobs.pop(0).result()
            except OSError:
                if not self._warned:
                    self._warned = True
                    self._shell.notify(text("The playtest log cannot be written: {path}", path=self._path))

    def _note(self, record: Callable[..., None], *details: object) -> None:
        """On the rules' thread, which keeps the order, and keeps the disk out of the frame."""
        seconds = self._now()
        self._jobs.append(self._shell.submit(lambda: record(seconds, *details)))

    def _now(self) -> float:
        return self._seconds + (0 if self._running_since is None else monotonic() - self._running_since)

    def _run_clock(self, running: bool) -> None:
        self._seconds, self._running_since = self._now(), monotonic() if running else None
