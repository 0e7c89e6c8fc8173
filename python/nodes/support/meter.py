"""Script time per frame: every callback that the engine makes into Python runs inside `with METER`."""

import math
from array import array
from time import perf_counter


class FrameMeter:
    def __init__(self) -> None:
        self._frames = array("f")
        self._spent = 0.0
        self._entered = 0.0
        # A callback can raise a signal that calls back in; only the outermost one is timed.
        self._depth = 0
        self._dropped = False

    def __enter__(self) -> None:
        if self._depth == 0:
            self._entered = perf_counter()
        self._depth += 1

    def __exit__(self, *_exception: object) -> None:
        self._depth -= 1
        if self._depth == 0:
            self._spent += perf_counter() - self._entered

    def drop_frame(self) -> None:
        """Leaves out the frame under way. Only saving a screenshot does so, which is no part of play."""
        self._dropped = True

    def end_frame(self, *, keep: bool) -> None:
        if keep and not self._dropped:
            self._frames.append(self._spent * 1000)
        self._dropped = False
        self._spent = 0.0

    @property
    def frames(self) -> int:
        return len(self._frames)

    def percentile_ms(self, percent: float) -> float:
        """By nearest rank, in wall-clock milliseconds."""
        ordered = sorted(self._frames)
        return ordered[math.ceil(len(ordered) * percent / 100) - 1] if ordered else 0.0


METER = FrameMeter()
