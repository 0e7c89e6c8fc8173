"""Writes on a thread of its own, so that no frame waits for the disk."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from pour_decisions.storage.errors import WriteError

Job = Callable[[], None]


class BackgroundWriter:
    """Runs jobs in the order given. One that the disk refuses is kept until a later job for its file replaces it."""

    def __init__(self, report: Callable[[WriteError], None]) -> None:
        """`report` is called on the writer's thread when writes start to fail, not for each failure after that."""
        self._report = report
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._pending: list[Future[None]] = []
        self._refused: dict[Path, tuple[Job, WriteError]] = {}

    def submit(self, path: Path, job: Job, only_after: Sequence[Path] = ()) -> None:
        """The job is dropped if the last write of a file in `only_after` was refused."""
        self._pending.append(self._thread.submit(self._work, path, job, only_after))
        self._collect(wait=False)

    def wait(self) -> None:
        """Until every job so far is done or refused."""
        self._collect(wait=True)

    def flush(self) -> None:
        """Waits for every job and tries the refused ones again. Raises WriteError if one still fails."""
        self.wait()
        # The writer's thread is idle now, so this one may do its work.
        self._retry()
        for _, error in self._refused.values():
            raise error

    def close(self) -> None:
        self._thread.shutdown()
        self.flush()

    def _collect(self, *, wait: bool) -> None:
        """Raises any programming error that a job met."""
        while self._pending and (wait or self._pending[0].done()):
            self._pending.pop(0).result()

    def _work(self, path: Path, job: Job, only_after: Sequence[Path]) -> None:
        if not any(needed in self._refused for needed in only_after) and self._attempt(path, job):
            self._retry()

    def _retry(self) -> None:
        for path, (job, _) in list(self._refused.items()):
            self._attempt(path, job)

    def _attempt(self, path: Path, job: Job) -> bool:
        try:
            job()
        except WriteError as error:
            if not self._refused:
                self._report(error)
            self._refused[path] = (job, error)
            return False
        self._refused.pop(path, None)
        return True
