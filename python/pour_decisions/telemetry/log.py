"""Playtest logs on disk: JSON Lines, one file for each sitting."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pydantic import ValidationError

from pour_decisions.content.documents import explain
from pour_decisions.content.schema import fold, fold_keys
from pour_decisions.core.errors import InputError
from pour_decisions.storage.folder import player_folder
from pour_decisions.telemetry.events import KINDS, VERSION, Line

_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


@dataclass(frozen=True)
class Sitting:
    path: Path
    lines: tuple[Line, ...]
    skipped: tuple[InputError, ...]


def logs_folder() -> Path:
    return player_folder() / "playtests"


def new_log_path() -> Path:
    return logs_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.getpid()}.jsonl"


def append(path: Path, line: Line) -> None:
    """Each line is written through at once, so a crash can tear only the last."""
    encoded = json.dumps(line.model_dump(), ensure_ascii=False).encode(errors="backslashreplace")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.write(encoded + b"\n")


def find_logs(places: Sequence[Path]) -> list[Path]:
    """The files named, and the logs anywhere under the folders named; each once."""
    found: dict[str, Path] = {}
    for place in places:
        inside = sorted(path for path in place.rglob("[!.]*") if path.suffix.lower() == ".jsonl" and path.is_file())
        for path in inside if place.is_dir() else [place]:
            found.setdefault(os.path.realpath(path), path)
    return list(found.values())


def read_log(path: Path) -> Sitting:
    lines, skipped = [], []
    for number, raw in enumerate(_raw_lines(path), 1):
        if raw.strip():
            try:
                lines.append(_parse(raw))
            except ValueError as error:
                skipped.append(InputError(str(error), path, number))
    return Sitting(path, tuple(lines), tuple(skipped))


def _raw_lines(path: Path) -> Iterator[bytes]:
    """Split before it is decoded, because a tear may fall inside a letter."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", path) from error
    if raw.startswith(_UTF16_MARKS):
        raw = raw.decode("utf-16", "replace").encode()
    yield from raw.splitlines()


def _parse(raw: bytes) -> Line:
    try:
        fields = json.loads(raw.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise ValueError("the line is torn, or is not JSON in UTF-8") from None
    fields = fold_keys(fields)
    if not isinstance(fields, dict) or "version" not in fields:
        raise ValueError("the line is not a playtest event: it has no version")
    if isinstance(version := fields["version"], int) and version > VERSION:
        raise ValueError(f"a newer release wrote this line: this one reads format versions up to {VERSION}")
    if (kind := KINDS.get(fold(str(fields.get("event"))))) is None:
        raise ValueError(f"unknown event {str(fields.get('event'))[:40]!r}")
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise ValueError(explain(error.errors()[0])) from None
