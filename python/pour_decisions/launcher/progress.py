"""Progress reports. They go to stderr, because stdout may be carrying JSON."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Yields a function that takes the fraction done. A log gets the title alone."""
    if not sys.stderr.isatty():
        say(title)
        yield lambda _fraction: None
        return

    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), redirect_stdout=False) as progress:
        task = progress.add_task(title, total=1)
        yield lambda fraction: progress.update(task, completed=fraction)
