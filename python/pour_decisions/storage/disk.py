"""Changes files so that a power cut at any moment leaves the old text or the new, whole."""

import itertools
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pour_decisions.storage.errors import WriteError


def write_atomically(path: Path, text: str | bytes, backup: Path | None = None) -> None:
    """Writes, syncs, renames and syncs the folder. The file that was there becomes `backup`."""
    with _reported("write", path):
        # A rename would replace a link or a device, and not write through it.
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise WriteError("cannot write the file: a folder or a device has that name", path)
        _make_folder(target.parent)
        partial = target.with_name(f".{target.name}.partial")
        try:
            with partial.open("wb") as file:
                file.write(text.encode() if isinstance(text, str) else text)
                file.flush()
                os.fsync(file.fileno())
            if backup and target.exists():
                target.replace(backup)
            partial.replace(target)
        finally:
            with suppress(OSError):
                partial.unlink()
        _sync_folder(target.parent)


def set_aside(path: Path, label: str) -> Path:
    """Renames `lab.yaml` to the first free `lab.LABEL-N.yaml`, and returns that."""
    with _reported("rename", path):
        names = (path.with_stem(f"{path.stem}.{label}-{number}") for number in itertools.count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        path.rename(kept)
        _sync_folder(path.parent)
    return kept


def remove(path: Path) -> None:
    with _reported("remove", path), suppress(FileNotFoundError):
        path.unlink()
        _sync_folder(path.parent)


@contextmanager
def _reported(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WriteError(f"cannot {verb} the file: {error.strerror or error}", path) from error


def _make_folder(folder: Path) -> None:
    if not folder.exists() and folder != folder.parent:
        _make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def _sync_folder(folder: Path) -> None:
    """Makes a rename durable. Windows has no such call, and some network file systems refuse it."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
