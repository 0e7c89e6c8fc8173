"""Takes the wall clock, the threads' timing and fresh seeds out of the game, so that one seed plays one session."""

from collections import deque
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

# The engine is started with --fixed-fps: every frame counts as this long, and none is waited for.
FRAMES_A_SECOND = 15
_READ_THE_CLOCK = ("main.director", "support.timeline", "circuit.PlayScreen", "shrine_menus.clerk")
_SECONDS_A_READING = 0.0001
_FRAMES_LATE = (0, 0, 0, 0, 0, 0, 1, 1, 2, 6)


class Pace:
    """Stands in for the rules' thread, and hands each job on to it a random number of frames late."""

    def __init__(self, worker, dice):
        self.frame = 0
        self.in_step = True
        """Without this, jobs run beside the frames, as they do for a player."""
        self._worker, self._dice = worker, dice
        self._jobs = deque()
        self._readings = 0

    def now(self):
        self._readings += 1
        return self.frame / FRAMES_A_SECOND + self._readings * _SECONDS_A_READING

    def submit(self, job):
        if not self.in_step:
            self.catch_up()
            return self._worker.submit(job)
        self._jobs.append((self.frame + self._dice.choice(_FRAMES_LATE), job, future := Future()))
        return future

    def end_frame(self):
        self._run_until(self.frame)
        self.frame, self._readings = self.frame + 1, 0

    def catch_up(self):
        self._run_until(float("inf"))

    def _run_until(self, frame):
        while self._jobs and self._jobs[0][0] <= frame:
            _, job, future = self._jobs.popleft()
            if not future.set_running_or_notify_cancel():
                continue
            try:
                future.set_result(self._worker.submit(job).result())
            except Exception as error:
                future.set_exception(error)


@contextmanager
def paced(shell, dice):
    pace = Pace(shell.worker, dice)
    with ExitStack() as patches:
        for module in _READ_THE_CLOCK:
            patches.enter_context(patch(f"nodes.{module}.perf_counter", pace.now))
        patches.enter_context(patch("pour_decisions.core.seeds.secrets", dice))
        real, shell.worker = shell.worker, pace
        shell.director._guarded_until = 0.0
        try:
            yield pace
        finally:
            pace.catch_up()
            shell.worker, shell.director._guarded_until = real, 0.0
