"""`telemetry`: the figures of a playtest."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from pour_decisions.cli import flags, output
from pour_decisions.core.errors import InputError

if TYPE_CHECKING:
    from pour_decisions.telemetry.metrics import Metrics, Rate, Remark, Times

OBJECTS_SHOWN = 15


def telemetry(
    places: Annotated[
        list[Path] | None, Argument(metavar="[PATH]...", help="Logs, or folders of them. Default: this player's.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Report on the logs that play --playtest keeps."""
    from pour_decisions.telemetry.log import find_logs, logs_folder, read_log
    from pour_decisions.telemetry.metrics import measure

    paths = find_logs(places or [folder for folder in [logs_folder()] if folder.exists()])
    if not paths:
        where = ", ".join(map(str, places or [logs_folder()]))
        raise InputError(f"there are no .jsonl logs in {where}; `play --playtest` writes them")
    sittings = [read_log(path) for path in paths]
    skipped = [problem for sitting in sittings for problem in sitting.skipped]
    for problem in skipped:
        print(f"skipped {output.printable(problem)}", file=sys.stderr)
    metrics = measure(sittings)
    if not metrics.sittings:
        raise InputError("no line of these logs is a playtest event")
    if as_json:
        listed = [{"file": str(problem.path), "line": problem.line, "cause": problem.cause} for problem in skipped]
        output.print_json({**asdict(metrics), "skipped": listed})
    else:
        _print(metrics, len(skipped))


def _print(metrics: "Metrics", skipped: int) -> None:
    deaths = ", ".join(f"{count} in ante {ante}" for ante, count in metrics.ante_of_death.items())
    output.print_table(
        [
            ("Sittings", metrics.sittings),
            ("Runs", f"{metrics.runs_started} started, {metrics.runs_won} won, {metrics.runs_lost} lost"),
            ("Started a second run", _rate(metrics.second_run)),
            ("Named the cause of loss", _rate(metrics.cause_right)),
            ("Deaths", deaths or "none"),
            ("Lines skipped", skipped),
        ]
    )
    times = {
        "To the first reaction": metrics.first_reaction_seconds,
        "To the first xmult": metrics.first_xmult_seconds,
        "A run": metrics.run_seconds,
        "A round": metrics.round_seconds,
        **{f"Round {number}": lengths for number, lengths in metrics.seconds_by_round.items()},
    }
    print()
    headings = ("Minutes:seconds", "Count", "Median", "Shortest", "Longest")
    output.print_table(((label, *_times(lengths)) for label, lengths in times.items()), headings)
    if metrics.objects:
        print()
        rows = [(name, each.offered, each.viewed, each.bought) for name, each in metrics.objects.items()]
        output.print_table(rows[:OBJECTS_SHOWN], ("Most read, least bought", "Offered", "Tooltips", "Bought"))
        if len(rows) > OBJECTS_SHOWN:
            print(f"--json lists {len(rows) - OBJECTS_SHOWN} more.")
    for remark in metrics.answers:
        _print_remark(remark)


def _print_remark(remark: "Remark") -> None:
    said = {
        "Stated cause": remark.stated_cause,
        "Post-mortem": remark.cause,
        "How they lost": remark.how_lost,
        "Best moment": remark.best_moment,
        "Unclear": remark.unclear,
    }
    print(f"\n{output.printable(remark.log)}, run {remark.run}")
    output.print_table((label, words) for label, words in said.items() if words)


def _rate(rate: "Rate") -> str:
    return "no data" if rate.share is None else f"{rate.count} of {rate.out_of} ({rate.share:.0%})"


def _times(times: "Times") -> tuple[object, ...]:
    def clock(seconds: float | None) -> str:
        return "-" if seconds is None else "{}:{:02}".format(*divmod(round(seconds), 60))

    return times.count, *map(clock, (times.median, times.shortest, times.longest))
