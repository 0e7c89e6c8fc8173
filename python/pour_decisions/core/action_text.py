"""An action as one line of text, and back: its word, then its fields' values, as in `pour 2 48 -15`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, dataclass, fields
from typing import Any, ClassVar, TypeVar, get_args, get_origin


@dataclass(frozen=True, slots=True)
class Worded:
    """A field is a whole number, a flag or an id. The last may be None, a tuple, or one of a union of Worded."""

    word: ClassVar[str]

    def __str__(self) -> str:
        return " ".join(filter(None, (self.word, *(_written(getattr(self, field.name)) for field in fields(self)))))


WordedT = TypeVar("WordedT", bound=Worded)


def by_word(base: type[WordedT], candidates: Iterable[object]) -> dict[str, type[WordedT]]:
    """The kinds of `base` that have a word, such as those among a module's values."""
    kinds = (kind for kind in candidates if isinstance(kind, type) and issubclass(kind, base))
    return {kind.word: kind for kind in kinds if hasattr(kind, "word")}


def read_action(line: str, kinds: Mapping[str, type[WordedT]]) -> WordedT:
    """Letter case and spacing are free. Raises ValueError for text that is no action."""
    word, *parts = line.lower().split() or [""]
    if word not in kinds:
        raise ValueError(f"'{line[:40]}' is not an action; the actions are {', '.join(kinds)}")
    try:
        return _read_fields(kinds[word], parts)
    except ValueError:
        usage = " ".join((word, *(field.name.upper() for field in fields(kinds[word]))))
        raise ValueError(f"'{line[:40]}' is not an action; write it as: {usage}") from None


def _written(value: object, separator: str = " ") -> str:
    if isinstance(value, tuple):
        return separator.join(_written(item, ",") for item in value)
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def _read_fields(kind: type[WordedT], parts: list[str]) -> WordedT:
    values: list[object] = []
    for field in fields(kind):
        if get_origin(field.type) is tuple:
            values.append(tuple(_read_value(get_args(field.type)[0], part) for part in parts))
            parts = []
        elif inner := by_word(Worded, get_args(field.type)):
            values.append(read_action(" ".join(parts), inner))
            parts = []
        elif parts:
            values.append(_read_value(field.type, parts.pop(0)))
        elif field.default is MISSING:
            raise ValueError(f"{field.name} is missing")
    if parts:
        raise ValueError("there are too many values")
    return kind(*values)


def _read_value(kind: Any, part: str) -> object:
    if get_origin(kind) is tuple:
        return tuple(_read_value(*pair) for pair in zip(get_args(kind), part.split(","), strict=True))
    is_number = re.fullmatch("[+-]?[0-9]{1,12}", part)
    if kind in (int, int | None) and is_number:
        return int(part)
    if kind is bool and part in ("0", "1"):
        return part == "1"
    if kind is str and not is_number:
        return part
    raise ValueError(f"'{part[:20]}' does not fit")
