"""What can go wrong with a stored file."""

from pour_decisions.core.errors import InputError


class WriteError(InputError):
    """The disk refused a write. What was stored before is still there."""


class FolderInUseError(InputError):
    """Another copy of the game has the player's folder."""


class NewerFileError(InputError):
    """A later release wrote the file."""


class ReplayMismatchError(InputError):
    """A well-formed replay that does not play as it was recorded. `number` counts actions from 1."""

    number: int | None = None
