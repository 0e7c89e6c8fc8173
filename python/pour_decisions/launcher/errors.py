"""The launcher's error."""

from pour_decisions.core.errors import InputError


class SetupError(InputError):
    """The machine lacks something, or a set-up step failed. The text says how to fix that."""
