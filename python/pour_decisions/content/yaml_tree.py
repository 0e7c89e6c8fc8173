"""Parses YAML into plain lists, mappings and text that remember their lines.

Every scalar stays text until a model says what it is, so `no`, `on` and `1e3` are never misread.
No tag is honoured, so no file can run code.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from pour_decisions.core.errors import InputError

MAX_NODES = 100_000
MAX_DEPTH = 32
MAX_KEYS = 2000
# Long text counts as many values, or aliases could repeat a megabyte of it for nothing.
_CHARACTERS_PER_NODE = 256

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_TAG_DIRECTIVE = re.compile("%(?<![^\n\x85\u2028\u2029]%)TAG[ \t]")
_PASTED = (
    ("^ *\t", "is indented with a tab: use spaces"),
    ("^```", "is a Markdown code fence: remove it"),
    (":[\u00a0\u3000]", "has a no-break or full-width space after a colon: use a plain one"),
)


class LinedDict(dict[str, Any]):
    __slots__ = ("lines",)

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[str, int] = {}


class LinedList(list[Any]):
    __slots__ = ("lines",)

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[int] = []


def parse(text: str, path: Path) -> Any:
    # The parser compares each of these with every earlier one before it yields anything.
    if directive := _TAG_DIRECTIVE.search(text):
        raise InputError("a %TAG directive is not allowed", path, text.count("\n", 0, directive.start()) + 1)
    try:
        return _TreeBuilder(yaml.parse(text, Loader=_LOADER), path).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        context = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
        hint = _pasting_hint(text, line)
        raise InputError(f"not valid YAML: {error.problem}{context}{hint}", path, line) from error
    except yaml.YAMLError as error:
        raise InputError(f"not valid YAML: {error}", path, 1) from error


def _pasting_hint(text: str, line: int) -> str:
    """The parser's own words rarely name these, and it may stop a line or two after one."""
    first = max(line - 3, 0)
    for number, source in enumerate(text.split("\n", line)[first:line], first + 1):
        for pattern, hint in _PASTED:
            if re.search(pattern, source):
                return f"; line {number} {hint}"
    return ""


def _line(event: yaml.Event) -> int:
    return int(event.start_mark.line) + 1 if event.start_mark else 1


class _TreeBuilder:
    def __init__(self, events: Iterator[yaml.Event], path: Path) -> None:
        self._events = events
        self._path = path
        self._nodes = 0
        self._anchors: dict[str, tuple[Any, int]] = {}

    def document(self) -> Any:
        root = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self._node(next(self._events), depth=0)
                if root is not None and value is not None:
                    raise self._error("the file holds more than one YAML document", event)
                root = value if root is None else root
        if root is None:
            raise InputError("the file is empty", self._path, 1)
        return root

    def _node(self, event: yaml.Event, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise self._error(f"nesting is deeper than the limit of {MAX_DEPTH}", event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        tag = getattr(event, "tag", None)
        if tag and tag != "tag:yaml.org,2002:str":
            raise self._error(f"the YAML tag '{tag}' is not allowed", event)
        nodes_before = self._nodes
        self._count(1 + len(getattr(event, "value", "")) // _CHARACTERS_PER_NODE, event, "the file holds")
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(depth)
        else:
            value = self._mapping(depth)
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = (value, self._nodes - nodes_before)
        return value

    def _alias(self, event: yaml.AliasEvent) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(f"the alias '*{event.anchor}' names no finished anchor", event)
        value, size = self._anchors[event.anchor]
        self._count(size, event, "aliases expand to")
        return value

    def _sequence(self, depth: int) -> LinedList:
        items = LinedList()
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._node(event, depth + 1))
            items.lines.append(_line(event))
        return items

    def _mapping(self, depth: int) -> LinedDict:
        items, spellings = LinedDict(), dict[str, str]()
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error("a key must be plain text", event)
            key = event.value
            if key in items:
                raise self._error(f"the key '{key}' is repeated (first on line {items.lines[key]})", event)
            # Single letters can be a legend's, where case matters.
            if len(key) > 1 and (first := spellings.setdefault(key.strip().lower(), key)) != key:
                cause = f"the key '{key}' is repeated in another letter case (first on line {items.lines[first]})"
                raise self._error(cause, event)
            if len(items) == MAX_KEYS:
                raise self._error(f"a mapping holds more than the limit of {MAX_KEYS:,} keys", event)
            self._count(len(key) // _CHARACTERS_PER_NODE, event, "the file holds")
            items.lines[key] = _line(event)
            items[key] = self._node(next(self._events), depth + 1)
        return items

    def _count(self, nodes: int, event: yaml.Event, subject: str) -> None:
        self._nodes += nodes
        if self._nodes > MAX_NODES:
            raise self._error(f"{subject} more than the limit of {MAX_NODES:,} values", event)

    def _error(self, cause: str, event: yaml.Event) -> InputError:
        return InputError(cause, self._path, _line(event))
