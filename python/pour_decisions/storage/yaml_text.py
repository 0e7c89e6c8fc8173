"""Writes plain values as readable YAML.

Events go straight to the C emitter. That skips PyYAML's slow representer, and lets this module decide what is quoted.
"""

import re
import time
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NEVER_WRAP = 1 << 30
_WORD = re.compile(r"[a-z][a-z0-9_]*")
_KEYWORDS = frozenset({"y", "n", "yes", "no", "on", "off", "true", "false", "null"})
_SHORT_TEXT = 40
_EVENTS_BETWEEN_PAUSES = 100


class Quoted(str):
    """Text that is quoted even if it looks like a word."""


def to_yaml(value: object) -> str:
    """Text is quoted unless it is a plain word, so no YAML reader takes it for a number or a boolean."""
    return str(yaml.emit(_document(value), Dumper=_DUMPER, allow_unicode=True, width=_NEVER_WRAP))


def _document(value: object) -> Iterator[yaml.Event]:
    yield yaml.StreamStartEvent()
    yield yaml.DocumentStartEvent()
    for count, event in enumerate(_events(value, root=True), 1):
        yield event
        if count % _EVENTS_BETWEEN_PAUSES == 0:
            # Offers the interpreter lock, which the window's thread would otherwise wait 5 ms for.
            time.sleep(0)
    yield yaml.DocumentEndEvent()
    yield yaml.StreamEndEvent()


def _events(value: Any, root: bool = False) -> Iterator[yaml.Event]:
    if isinstance(value, str | int | float | None):
        yield _scalar(value)
    elif isinstance(value, Mapping):
        yield yaml.MappingStartEvent(None, None, True, flow_style=not root and all(map(_is_short, value.values())))
        for key, item in value.items():
            # No reader of ours takes a key for a boolean, and `x: 3, y: 4` is what a person would type.
            yield yaml.ScalarEvent(None, None, (True, True), key) if key == "y" else _scalar(key)
            yield from _events(item)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list | tuple):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=not root and all(map(_is_short, value)))
        for item in value:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    else:
        raise TypeError(f"a {type(value).__name__} cannot be stored")


def _is_short(value: object) -> bool:
    return len(value) <= _SHORT_TEXT if isinstance(value, str) else isinstance(value, int | float | None)


def _scalar(value: str | float | None) -> yaml.ScalarEvent:
    style = None
    if isinstance(value, str):
        text = str(value)
        if isinstance(value, Quoted) or text in _KEYWORDS or not _WORD.fullmatch(text):
            style = "|" if "\n" in text and not text.endswith("\n\n") and text.strip() else '"'
    elif value is None or isinstance(value, bool):
        text = {None: "null", True: "true", False: "false"}[value]
    elif isinstance(value, int):
        text = str(int(value))
    else:
        # YAML 1.1 takes 1e+22 for text.
        text = repr(float(value))
        text = text if "." in text else text.replace("e", ".0e")
    return yaml.ScalarEvent(None, None, (True, True), text, style=style)
