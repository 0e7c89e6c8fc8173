"""Reads an action back from its text."""

import re
from dataclasses import fields
from functools import cache

from pour_decisions.circuit import actions
from pour_decisions.circuit.actions import Action

_KINDS = {kind.word: kind for kind in vars(actions).values() if isinstance(kind, type) and hasattr(kind, "word")}


def parse_action(text: str) -> Action:
    """Raises ValueError for text that is no action."""
    word, *parts = text.lower().split() or [""]
    if word not in _KINDS:
        raise ValueError(f"'{text[:40]}' is not an action; an action starts with one of {', '.join(_KINDS)}")
    try:
        action: Action = _KINDS[word](*(int(part) if re.fullmatch("-?[0-9]{1,12}", part) else part for part in parts))
        if is_well_formed(action):
            return action
    except TypeError:
        pass
    wanted = ", ".join(name for name, _ in _types(_KINDS[word])) or "nothing"
    raise ValueError(f"'{text[:40]}' is not an action; {word} takes {wanted}")


def is_well_formed(action: Action) -> bool:
    """Whether its values have the types that would survive being written down."""
    kind: type = type(action)
    return all(type(getattr(action, name)) in allowed for name, allowed in _types(kind))


@cache
def _types(kind: type) -> tuple[tuple[str, tuple[object, ...]], ...]:
    return tuple((field.name, getattr(field.type, "__args__", (field.type,))) for field in fields(kind))
