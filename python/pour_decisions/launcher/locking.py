"""Keeps two launchers from writing the same files at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.progress import say


@contextmanager
def exclusive(lock_file: Path, activity: str) -> Iterator[None]:
    """Holds a lock that the system releases if this process dies. A full or read-only disk becomes a SetupError."""
    lock = FileLock(lock_file)
    try:
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=1)
        except Timeout:
            say(f"Waiting for another process to finish {activity}")
            lock.acquire()
        yield
    except OSError as error:
        raise SetupError(f"{activity} failed: {error}") from error
    finally:
        lock.release()
