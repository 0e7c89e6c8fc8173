"""Animations written as generators: `yield 0.3` waits that many seconds, and `yield None` waits for the next frame."""

import math
from collections.abc import Generator
from concurrent.futures import Future
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
Script = Generator[float | None, None, None]

# A script that is behind, or being skipped, catches up over several frames rather than stalling one.
_SECONDS_A_FRAME = 0.0005


def result_of(future: Future[T]) -> Generator[None, None, T]:
    """Lets frames pass until another thread has the result."""
    yield None
    while not future.done():
        yield None
    return future.result()


class Timeline:
    """Runs one script at a time."""

    def __init__(self) -> None:
        self._script: Script | None = None
        self._wait = 0.0

    @property
    def running(self) -> bool:
        return self._script is not None

    def start(self, script: Script) -> None:
        """Replaces the script under way."""
        self._script = script
        self._wait = 0.0

    def stop(self) -> None:
        self._script = None

    def advance(self, seconds: float) -> None:
        """Time left over from one wait shortens the next, so a low frame rate does not lengthen a script."""
        deadline = perf_counter() + _SECONDS_A_FRAME
        self._wait = 0.0 if seconds == math.inf else self._wait - seconds
        while (script := self._script) is not None and self._wait <= 0:
            try:
                wait = next(script)
            except StopIteration:
                if self._script is script:
                    self._script = None
                return
            if wait is None:
                self._wait = 0.0
                return
            if seconds != math.inf:
                self._wait += wait
            if perf_counter() > deadline:
                return
