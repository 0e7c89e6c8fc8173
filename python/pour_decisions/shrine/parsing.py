"""Reads an action back from its text."""

import re
from dataclasses import fields
from typing import Any

from pour_decisions.shrine import actions, build_actions
from pour_decisions.shrine.actions import Action, Command
from pour_decisions.shrine.battle.orders import parse_order
from pour_decisions.shrine.build_actions import Work

_KINDS: dict[str, Any] = {
    kind.word: kind
    for module in (actions, build_actions)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Action) and hasattr(kind, "word")
}


def parse_action(line: str) -> Action:
    """Raises ValueError for text that is no action."""
    word, *parts = line.lower().split() or [""]
    if word not in _KINDS:
        raise ValueError(f"'{word[:20]}' is not an action; the actions are {', '.join(_KINDS)}")
    kind = _KINDS[word]
    if kind is Work and parts:
        pairs = (part.partition(",") for part in parts[1:])
        return Work(parts[0], tuple((_number(x), _number(y)) for x, _, y in pairs))
    if kind is Command and parts:
        return Command(_number(parts[0]), parse_order(" ".join(parts[1:])))
    if len(parts) != len(fields(kind)):
        raise ValueError(f"'{word}' takes {', '.join(field.name for field in fields(kind)) or 'nothing'}")
    readers: dict[Any, Any] = {int: _number, bool: _flag, str: str}
    action: Action = kind(*(readers[field.type](part) for field, part in zip(fields(kind), parts, strict=True)))
    return action


def _number(part: str) -> int:
    if not re.fullmatch("-?[0-9]{1,9}", part):
        raise ValueError(f"'{part[:20]}' is not a whole number")
    return int(part)


def _flag(part: str) -> bool:
    if part not in ("0", "1"):
        raise ValueError(f"'{part[:20]}' is not 0 or 1")
    return part == "1"
