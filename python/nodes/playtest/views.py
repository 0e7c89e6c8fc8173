"""Tells the playtest log which objects the player reads about."""

from collections.abc import Callable

_listener: Callable[[str, str], None] | None = None


def seen(kind: str, object_id: str) -> None:
    if _listener is not None:
        _listener(kind, object_id)


def send_to(listener: Callable[[str, str], None] | None) -> None:
    global _listener
    _listener = listener
