"""What the commands that play many games share."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from pour_decisions.cli import output

if TYPE_CHECKING:
    from pour_decisions.balance.runner import Runner

INTERRUPTED = 130

Games = Annotated[int, Option("--games", metavar="N", min=1, help="Games in each batch.")]
Seed = Annotated[str, Option("--seed", metavar="TEXT", help="Game 7 is played on the seed TEXT-7.")]
Bot = Annotated[str, Option("--bot", metavar="NAME", help="The bot that plays.")]
Jobs = Annotated[int | None, Option("--jobs", metavar="N", min=1, max=1024, help="Processes; by default one a core.")]
Scheduler = Annotated[str | None, Option("--scheduler", metavar="ADDR", help="Play on this dask scheduler's workers.")]
Out = Annotated[Path | None, Option("--out", metavar="DIR", help="Keep reports and games here instead of reports/.")]
Data = Annotated[Path | None, Option("--data", metavar="DIR", help="Use this folder instead of data/.")]


@contextmanager
def running(out: Path | None, jobs: int | None, scheduler: str | None) -> Iterator["Runner"]:
    from pour_decisions.balance.batch import BatchError
    from pour_decisions.balance.journal import prepare_folder
    from pour_decisions.balance.runner import Runner
    from pour_decisions.balance.workers import start_workers
    from pour_decisions.core.paths import output_root

    try:
        with start_workers(jobs, scheduler) as workers:
            yield Runner(workers, prepare_folder(out or output_root() / "reports"))
    except BatchError as error:
        if error.__cause__:
            traceback.print_exception(error.__cause__)
        output.complain(error)
        raise Exit(output.CHECK_FAILED) from error
    except KeyboardInterrupt:
        print("Interrupted. The finished games are kept: the same command resumes.", file=sys.stderr)
        raise Exit(INTERRUPTED) from None
