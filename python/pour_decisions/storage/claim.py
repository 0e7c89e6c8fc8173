"""Keeps a second copy of the game out of a player's folder, where the two would overwrite each other's saves."""

from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from pour_decisions.content.text import text
from pour_decisions.storage.errors import FolderInUseError

# Long enough for a copy that has just been closed to finish its last save.
PATIENCE_SECONDS = 2.0


def claim_folder(folder: Path, patience: float = PATIENCE_SECONDS) -> ExitStack:
    """Closing the result gives the folder up, and so does the end of the process, however it ends."""
    claim = ExitStack()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        claim.enter_context(FileLock(folder / ".in-use", timeout=patience, thread_local=False))
    except Timeout as error:
        cause = text("The game is already open in another window. Play there, or close it and start again.")
        raise FolderInUseError(cause) from error
    except (OSError, NotImplementedError):
        # A read-only folder is reported by the first save, and a disk without locks is no reason to refuse play.
        pass
    return claim
