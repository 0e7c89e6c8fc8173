"""Where games are played: this process, this machine's cores, or a dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Executor, Future, wait
from concurrent.futures.process import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from pour_decisions.balance.batch import BatchError
from pour_decisions.core.errors import InputError

T = TypeVar("T")

# Enough to keep a worker busy while its last result travels; few enough that memory stays flat.
_TASKS_PER_WORKER = 3
_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 5


@dataclass(frozen=True)
class Workers:
    executor: Executor | None = None
    count: Callable[[], int] = lambda: 1
    losses: tuple[type[BaseException], ...] = ()

    def map(self, task: Callable[[int], T], numbers: Iterable[int]) -> Iterator[tuple[int, T]]:
        """Each number with its result, as they finish."""
        if self.executor is None:
            yield from ((number, task(number)) for number in numbers)
            return
        waiting = iter(numbers)
        running: dict[Future[T], int] = {}
        try:
            while True:
                room = max(self.count(), 1) * _TASKS_PER_WORKER - len(running)
                for number in islice(waiting, max(room, 0)):
                    running[self.executor.submit(task, number)] = number
                if not running:
                    return
                for future in wait(running, _RECOUNT_SECONDS, FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()
        except self.losses as error:
            raise BatchError(f"the workers were lost ({type(error).__name__}); run it again to resume") from error


@contextmanager
def start_workers(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Workers]:
    if scheduler is not None and jobs is not None:
        raise InputError("--jobs counts this machine's cores, so it cannot go with --scheduler")
    count = jobs or usable_cores()
    if scheduler is None and count == 1:
        yield Workers()
        return
    with _processes(count) if scheduler is None else _cluster(scheduler) as workers:
        yield workers


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    with lifeline, held_end, ProcessPoolExecutor(count, context, _follow_parent, (lifeline,)) as executor:
        try:
            yield Workers(executor, lambda: count, (BrokenExecutor,))
        except BaseException:
            held_end.close()
            raise


def _follow_parent(lifeline: Any) -> None:
    """A worker stops at once when the command does, however that happens."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError as error:
        raise InputError("--scheduler needs dask: pip install 'pour-decisions[cluster]'") from error
    if not address.strip():
        raise InputError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    dask: Any = distributed
    try:
        client = dask.Client(address.strip(), timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a dask scheduler at '{address}': {error}") from error
    with client:
        if not client.nthreads():
            print("The scheduler has no workers yet; waiting for one.", file=sys.stderr)
        # The scheduler gives a dead worker's games to another.
        losses = (dask.KilledWorker, CancelledError, OSError)
        yield Workers(client.get_executor(pure=False), lambda: sum(client.nthreads().values()), losses)
