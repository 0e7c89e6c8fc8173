"""Plays batches to their end and sums them up."""

import hashlib
import json
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn

from pour_decisions.balance.batch import Batch, GameRecord
from pour_decisions.balance.estimates import Rate, share
from pour_decisions.balance.journal import open_journal
from pour_decisions.balance.results import BatchResult, Figure, Report, batch_label
from pour_decisions.balance.study import Study
from pour_decisions.balance.workers import Workers

_LOG_SECONDS = 30


@dataclass
class Runner:
    workers: Workers
    folder: Path
    played: int = 0
    resumed: int = 0

    def records(self, batch: Batch, games: int, label: str) -> Iterator[GameRecord]:
        """Plays what is missing of games 1 to `games`, then yields them all in order."""
        with open_journal(self.folder, batch) as journal:
            self.resumed += (kept := journal.count(games))
            with progress_bar(label, games, kept) as bar:
                for number, record in self.workers.map(batch.play, journal.missing(games)):
                    journal.add(number, record)
                    self.played += 1
                    bar.advance()
            yield from journal.records(games)

    def result(self, study: Study, batch: Batch, games: int, label: str | None = None) -> BatchResult:
        label = label or batch_label(batch.bot, batch.options, study.has_stakes)
        return summarise(study, batch, self.records(batch, games, label))

    def report(self, study: Study, batches: Sequence[Batch], games: int) -> Report:
        started = time.monotonic()
        results = [self.result(study, batch, games) for batch in batches]
        return Report(
            date=date.today().isoformat(),
            mode=study.mode.name,
            seed=batches[0].seed,
            content=study.mode.content_hash,
            code=batches[0].parcel.code,
            games=games,
            win_rate=results[0].value("win_rate") or 0,
            skill_ratio=results[0].value("skill_ratio"),
            seconds=round(time.monotonic() - started, 2),
            alerts=study.alerts(results),
            goals=study.goals(results),
            batches=results,
        )


def summarise(study: Study, batch: Batch, records: Iterable[GameRecord]) -> BatchResult:
    summary, digest = study.summary(), hashlib.blake2b(digest_size=8)
    games, wins, rounds = 0, 0, Rate()
    for record in records:
        games += 1
        wins += record["won"]
        rounds.add(record["rounds"])
        digest.update(json.dumps(record, sort_keys=True).encode())
        if summary:
            summary.add(record["won"], record["notes"])
    figures = {
        "win_rate": Figure(label="Win rate", unit="share", estimate=share(wins, games)),
        "rounds": Figure(label="Rounds played", unit="number", estimate=rounds.mean()),
    }
    return BatchResult(
        bot=batch.bot,
        options=batch.options,
        games=games,
        digest=digest.hexdigest(),
        figures=figures | (summary.figures() if summary else {}),
        tables=summary.tables() if summary else {},
        has_stakes=study.has_stakes,
    )


class _Bar:
    """A log file cannot redraw a bar, so it gets a line of it now and then."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._logged = time.monotonic()

    def advance(self) -> None:
        self._progress.advance(self._progress.task_ids[0])
        if not self._progress.console.is_terminal and time.monotonic() - self._logged > _LOG_SECONDS:
            self._logged = time.monotonic()
            self._progress.console.print(self._progress.get_renderable())


@contextmanager
def progress_bar(label: str, total: int, done: int = 0) -> Iterator[_Bar]:
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn())
    times = (TimeElapsedColumn(), TimeRemainingColumn())
    console = Console(stderr=True)
    with Progress(*columns, *times, console=console, refresh_per_second=2, speed_estimate_period=300) as progress:
        progress.add_task(label + (f" (resuming after {done})" if done else ""), total=total, completed=done)
        yield _Bar(progress)
