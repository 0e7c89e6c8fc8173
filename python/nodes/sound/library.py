"""Fetches albums from the bank on a thread of its own, so that no frame waits for a sound to be made."""

import sys
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from nodes.sound.clips import read_clips
from pour_decisions.audio.bank import UNREADABLE, Album, Bank, cache_folder, is_writable
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir

T = TypeVar("T")


class Library:
    def __init__(self, first_track: str) -> None:
        """That track comes ahead of the cues, which take longer to make on a first start."""
        self._worker = ThreadPoolExecutor(1, "sound")
        self._closing = False
        self._complaints: set[str] = set()
        self._stand_in = None if is_writable(cache_folder()) else TemporaryDirectory(prefix="pour-decisions-")
        cache = Path(self._stand_in.name) if self._stand_in else cache_folder()
        self._bank = Bank(default_data_dir(), cache, self._checkpoint)
        self._tracks: dict[str, Future[Album | None]] = {}
        self.track(first_track)
        self.cues = self._worker.submit(lambda: self._find(lambda: read_clips(self._bank.cues())) or {})

    def track(self, name: str) -> Future[Album | None]:
        if name not in self._tracks:
            self._tracks[name] = self._worker.submit(self._find, lambda: self._bank.track(name))
        return self._tracks[name]

    def make_everything(self) -> None:
        """Waits until nothing is left to synthesise."""
        self.cues.result()
        for name in self._bank.track_names:
            self.track(name).result()

    def complain(self, problem: Exception) -> None:
        """A bad recipe, a full disk or an emptied cache costs some sound, and not the game."""
        if str(problem) not in self._complaints:
            self._complaints.add(str(problem))
            print(f"Some sound is off: {problem}", file=sys.stderr)

    def close(self) -> None:
        self._closing = True
        self._worker.shutdown(cancel_futures=True)
        if self._stand_in:
            self._stand_in.cleanup()

    def _find(self, fetch: Callable[[], T]) -> T | None:
        try:
            return fetch()
        except (InputError, *UNREADABLE) as error:
            self.complain(error)
            return None

    def _checkpoint(self) -> None:
        if self._closing:
            raise CancelledError
