"""Replay files, and playing them back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from pour_decisions.content.documents import Document
from pour_decisions.core.errors import IllegalActionError, InputError, SnapshotError
from pour_decisions.core.game import Mode
from pour_decisions.storage.disk import write_atomically
from pour_decisions.storage.errors import ReplayMismatchError
from pour_decisions.storage.recording import Recording, RecordingFormat, line_of_action, parsed_actions
from pour_decisions.storage.run import Run


class _ReplayFile(RecordingFormat):
    FORMAT: ClassVar[str] = "replay"
    VERSION: ClassVar[int] = 1


@dataclass(frozen=True)
class Replay:
    recording: Recording
    document: Document


def replay_text(recording: Recording) -> str:
    return recording.to_text(_ReplayFile.header())


def write_replay(path: Path, recording: Recording) -> None:
    write_atomically(path, replay_text(recording))


def read_replay(path: Path) -> Replay:
    replay, document = _ReplayFile.read(path)
    return Replay(replay.recording(document), document)


class Playback:
    """Hands out a replay's actions, for the caller to apply to `run`, and checks the state after each."""

    def __init__(self, replay: Replay, mode: Mode) -> None:
        self._recording = replay.recording
        self._document = replay.document
        self._check_content(mode)
        self._actions = list(parsed_actions(self._recording, mode, self._document))
        try:
            self.run = Run.start(mode, self._recording.seed, self._recording.options)
        except InputError as error:
            location = error.__cause__.location if isinstance(error.__cause__, SnapshotError) else ()
            raise self._document.problem(error.cause, "options", *location) from error

    def next_action(self) -> Any | None:
        """None at the end. Raises ReplayMismatchError if the last action left another state than was recorded."""
        played = self.run.recording.steps
        if played and (found := played[-1].hash) != (recorded := self._recording.steps[len(played) - 1].hash):
            raise self._difference(len(played), f"the state's hash is {found}, but {recorded} was recorded")
        return self._actions[len(played)] if len(played) < len(self._actions) else None

    def play_to_end(self) -> Run:
        while (action := self.next_action()) is not None:
            try:
                self.run.apply(action)
            except IllegalActionError as error:
                raise self._difference(len(self.run.recording.steps) + 1, f"it is not legal here: {error}") from error
        return self.run

    def _check_content(self, mode: Mode) -> None:
        for change in self._recording.content_changes:
            cause = f"it was changed during this run, after action {change.after_action}"
            raise self._mismatch(f"the content differs: {cause}", "content_changes")
        if self._recording.content_hash != mode.content_hash:
            cause = f"the replay was recorded with {self._recording.content_hash}, and data/ is {mode.content_hash}"
            raise self._mismatch(f"the content differs: {cause}", "content_hash")

    def _difference(self, number: int, how: str) -> ReplayMismatchError:
        text = self._recording.steps[number - 1].action
        cause = f"action {number} ('{text}') differs: {how}"
        error = ReplayMismatchError(cause, self._document.path, line_of_action(self._document, number - 1))
        error.number = number
        return error

    def _mismatch(self, cause: str, *location: str | int) -> ReplayMismatchError:
        return ReplayMismatchError(cause, self._document.path, self._document.line(*location))


def verify(replay: Replay, mode: Mode) -> Run:
    """The run at the replay's end. Raises ReplayMismatchError at the first difference."""
    return Playback(replay, mode).play_to_end()
