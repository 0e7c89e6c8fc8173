"""What the player must be told about their files."""

from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from pour_decisions.content.text import phrase
from pour_decisions.core.errors import InputError


class Trouble(Enum):
    """Each value is interface text, to be filled with a notice's `values`."""

    DAMAGED = phrase("A file was damaged ({problem}). It is kept as {file}.")
    RECOVERED = phrase("Play goes on from the backup, {file}.")
    NEWER = phrase("A file needs a newer release of the game ({problem}). It is kept.")
    UNOPENED = phrase("A file could not be opened ({problem}). It is kept.")
    MOVED = phrase("A file that this release could not open is now kept as {file}.")
    NOT_SAVED = phrase(
        "The game could not be saved ({problem}). The last save is kept, and saving will be tried again."
    )


@dataclass(frozen=True)
class Notice:
    trouble: Trouble
    problem: InputError | None = None
    file: Path | None = None

    @property
    def values(self) -> dict[str, str]:
        return {"problem": str(self.problem), "file": self.file.name if self.file else ""}

    def __str__(self) -> str:
        return self.trouble.value.format(**self.values)
