"""The errors that reach a person."""

from pathlib import Path


class InputError(Exception):
    """Bad input. Its text names the cause, and the file and line where there is one."""

    def __init__(self, cause: str, path: Path | None = None, line: int | None = None) -> None:
        super().__init__(cause, path, line)
        self.cause = cause
        self.path = path
        self.line = line

    def __str__(self) -> str:
        if self.path is None:
            return self.cause
        place = f"{self.path}:{self.line}" if self.line else str(self.path)
        return f"{place}: {self.cause}"


class IllegalActionError(Exception):
    """An action that the rules forbid in this state. The game is unchanged."""


class SnapshotError(Exception):
    """A snapshot or an option that no game can be made from. `location` is the path of keys to the fault."""

    def __init__(self, cause: str, *location: str | int) -> None:
        super().__init__(cause)
        self.cause = cause
        self.location = location
