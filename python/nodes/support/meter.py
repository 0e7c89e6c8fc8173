"""Script time per frame: every callback that the engine makes into Python runs inside `with METER`."""

import math
from collections import Counter
from collections.abc import Callable
from itertools import accumulate
from time import perf_counter, thread_time


class FrameTimes:
    """What each frame's callbacks took, by one clock."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        # Counted, to three digits, so that a long sitting takes no more memory than a short one.
        self._frames: Counter[float] = Counter()
        self._spent = 0.0

    def __len__(self) -> int:
        return self._frames.total()

    def start(self) -> None:
        self._spent -= self._clock()

    def stop(self) -> None:
        self._spent += self._clock()

    def end_frame(self, *, keep: bool) -> None:
        if keep:
            self._frames[float(f"{self._spent * 1000:.3g}")] += 1
        self._spent = 0.0

    def percentile_ms(self, percent: float) -> float:
        """By nearest rank."""
        ordered = sorted(self._frames)
        ranks, wanted = accumulate(self._frames[ms] for ms in ordered), math.ceil(len(self) * percent / 100)
        return next((round(ms, 3) for ms, rank in zip(ordered, ranks, strict=True) if rank >= wanted), 0.0)


class FrameMeter:
    def __init__(self, wall_clock: Callable[[], float] = perf_counter) -> None:
        # The wall clock also counts waiting for other threads and other programs; the processor's does not.
        self.wall, self.cpu = FrameTimes(wall_clock), FrameTimes(thread_time)
        # A callback can raise a signal that calls back in; only the outermost one is timed.
        self._depth = 0
        self._dropped = False

    def __enter__(self) -> None:
        if self._depth == 0:
            self.wall.start()
            self.cpu.start()
        self._depth += 1

    def __exit__(self, *_exception: object) -> None:
        self._depth -= 1
        if self._depth == 0:
            self.cpu.stop()
            self.wall.stop()

    def drop_frame(self) -> None:
        """Leaves out the frame under way. Only loading a screen and saving a screenshot do so."""
        self._dropped = True

    def end_frame(self, *, keep: bool) -> None:
        for times in (self.wall, self.cpu):
            times.end_frame(keep=keep and not self._dropped)
        self._dropped = False

    def summary(self) -> dict[str, float]:
        return {
            "script_ms_p99": self.wall.percentile_ms(99),
            "script_cpu_ms_p99": self.cpu.percentile_ms(99),
            "frames": len(self.wall),
        }


METER = FrameMeter()
