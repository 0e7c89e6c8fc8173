"""A file of the player's with its backup. Nothing that could not be opened is ever deleted or overwritten."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from pour_decisions.core.errors import InputError
from pour_decisions.storage import disk
from pour_decisions.storage.errors import NewerFileError, WriteError
from pour_decisions.storage.notices import Notice, Trouble

T = TypeVar("T")


class GuardedFile(Generic[T]):
    """Call `load` before the first `write` or `remove`: it finds out what has to be kept."""

    def __init__(
        self, path: Path, read: Callable[[Path], T], tell: Callable[[Notice], None], *, hand_edited: bool = False
    ) -> None:
        """`read` raises InputError for a file that it cannot use. If people edit it, it then stays in its place."""
        self.problem: InputError | None = None
        """Why the last `load` left a hand-edited file unopened."""
        self._hand_edited = hand_edited
        self.path = path
        self.backup = path.with_stem(f"{path.stem}.backup")
        self._read = read
        self._tell = tell
        # Files left in place for now, and the label that each gets once its name is needed.
        self._to_keep: dict[Path, str] = {}

    def load(self) -> T | None:
        """What the file holds, or else its backup. None if neither can be used."""
        self.problem, self._to_keep = None, {}
        for path in (self.path, self.backup):
            if not os.path.lexists(path):
                continue
            try:
                value = self._read(path)
            except NewerFileError as error:
                self._to_keep |= {path: "newer", self.backup: "newer"}
                self._tell(Notice(Trouble.NEWER, error))
                return None
            except InputError as error:
                if self._hand_edited and path == self.path:
                    self.problem, self._to_keep[path] = error, "damaged"
                    self._tell(Notice(Trouble.UNOPENED, error))
                    return None
                self._keep_unusable(path, error)
                continue
            if path == self.backup:
                self._tell(Notice(Trouble.RECOVERED, file=path))
            return value
        return None

    def load_backup(self) -> T | None:
        """What the backup holds, if it can be used. Both files stay as they are."""
        try:
            return self._read(self.backup)
        except InputError:
            return None

    def write(self, text: str) -> None:
        self._make_way()
        disk.write_atomically(self.path, text, self.backup)

    def remove(self) -> None:
        self._make_way()
        # The backup goes first: left alone, it would bring an earlier state back.
        disk.remove(self.backup)
        disk.remove(self.path)

    def _keep_unusable(self, path: Path, error: InputError) -> None:
        # When the system refused to read it, the file may be sound, and open next time.
        label = "unreadable" if isinstance(error.__cause__, OSError) else "damaged"
        if label == "damaged":
            try:
                self._tell(Notice(Trouble.DAMAGED, error, disk.set_aside(path, label)))
                return
            except WriteError:
                pass
        self._to_keep[path] = label
        self._tell(Notice(Trouble.UNOPENED, error))

    def _make_way(self) -> None:
        self.problem = None
        for path, label in list(self._to_keep.items()):
            if os.path.lexists(path):
                kept = disk.set_aside(path, label)
                if path == self.path:
                    self._tell(Notice(Trouble.MOVED, file=kept))
            del self._to_keep[path]
