"""Skips a slow step when neither what it reads nor what it wrote has changed."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

# A path stands for its file's size and time of change; text stands for itself.
Facts = Iterable[Path | str]


def run_if_stale(stamp: Path, inputs: Facts, outputs: Callable[[], Facts], step: Callable[[], None]) -> None:
    # Taken before the step, so that an edit made while it runs counts next time.
    read = _digest(inputs)
    if stamp.is_file() and stamp.read_bytes() == read + _digest(outputs()):
        return
    stamp.unlink(missing_ok=True)
    step()
    stamp.write_bytes(read + _digest(outputs()))


def files_under(folder: Path, *, skip_marker: str | None = None) -> Iterator[Path]:
    """Every file that is not hidden or byte code, leaving out folders that hold a file named `skip_marker`."""
    for parent, folders, files in os.walk(folder):
        if skip_marker in files:
            folders.clear()
            continue
        folders[:] = [name for name in folders if not name.startswith(".") and name != "__pycache__"]
        yield from (Path(parent, name) for name in files if not name.startswith("."))


def _digest(facts: Facts) -> bytes:
    return hashlib.sha256(ascii(sorted(map(_describe, facts))).encode()).hexdigest().encode()


def _describe(fact: Path | str) -> str:
    if isinstance(fact, str):
        return fact
    try:
        status = fact.stat()
    except OSError:
        return f"{fact} absent"
    return f"{fact} {status.st_size} {status.st_mtime_ns}"
