"""Small happenings on screen, for whichever observers care: a press, a tooltip, a reaction."""

from collections.abc import Callable, Mapping
from typing import Any

LISTENERS: list[Callable[[str, Mapping[str, Any]], None]] = []


def cue(name: str, /, **details: object) -> None:
    for listener in LISTENERS:
        listener(name, details)
