"""`balance`: many games, and a report on them."""

import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from pour_decisions.cli import batches, flags, output

if TYPE_CHECKING:
    from pour_decisions.balance.results import Report
    from pour_decisions.balance.study import Study


def balance(
    bots: Annotated[list[str], Option("--bot", metavar="NAME", help="The bot that plays. May be repeated.")],
    games: batches.Games,
    mode_name: flags.ModeName = "lab",
    seed: batches.Seed = "balance",
    stakes: Annotated[
        list[int] | None, Option("--stake", metavar="K", min=0, help="0 is the base game. May be repeated.")
    ] = None,
    deck: flags.Deck = None,
    beaker: flags.Beaker = None,
    locked: flags.Locked = None,
    data: batches.Data = None,
    jobs: batches.Jobs = None,
    scheduler: batches.Scheduler = None,
    out: batches.Out = None,
    as_json: flags.Json = False,
    pairs: flags.GameOptions = None,
) -> None:
    """Play many games and write a report. An interrupted command resumes."""
    from pour_decisions.balance.batch import Batch
    from pour_decisions.balance.files import can_plot, write_report

    study = _study(mode_name, data)
    # The base stake is left unsaid, so that it is one batch whether or not the flag was given.
    options = [
        flags.game_options(pairs, deck=deck, beaker=beaker, locked=locked, stake=str(k) if k else None)
        for k in stakes or [0]
    ]
    wanted = (Batch.of(study.mode, bot, seed, each, study.observer()) for bot in bots for each in options)
    distinct = list({batch.key: batch for batch in wanted}.values())
    if not can_plot():
        print("The report will have no plots: pip install 'pour-decisions[plots]'", file=sys.stderr)
    with batches.running(out, jobs, scheduler) as runner:
        report = runner.report(study, distinct, games)
        page = write_report(report, runner.folder)
    if not as_json:
        _print(report, page)
        return
    brief = [
        batch.model_dump(include={"bot", "games", "digest"})
        | {"stake": batch.stake, "win_rate": batch.value("win_rate"), "skill_ratio": batch.value("skill_ratio")}
        for batch in report.batches
    ]
    files = {"report": str(page), "report_json": str(page.with_suffix(".json"))}
    output.print_json(report.model_dump() | {"batches": brief, "resumed": runner.resumed} | files)


def _study(mode_name: str, data: Path | None) -> "Study":
    from pour_decisions.modes import known_mode

    name = known_mode(mode_name)
    study: Study = getattr(import_module(f"pour_decisions.balance.{name}.study"), f"{name.title()}Study").load(data)
    return study


def _print(report: "Report", page: Path) -> None:
    from pour_decisions.balance.results import shown

    rows = [
        (batch.label, batch.games, shown(batch.figure("win_rate"), "share"), shown(batch.figure("skill_ratio")))
        for batch in report.batches
    ]
    output.print_table(rows, ("Batch", "Games", "Win rate", "Skill ratio"))
    if unmet := [goal for goal in report.goals if goal.verdict in ("missed", "unclear")]:
        print()
        rows_of_goals = ((goal.verdict, goal.batch, goal.text, goal.found) for goal in unmet)
        output.print_table(rows_of_goals, ("Verdict", "Batch", "Goal", "Found"))
    print(f"\nAlerts: {len(report.alerts) or 'none'}")
    for alert in report.alerts:
        print(f"  {alert.id} ({alert.batch}): {alert.text}")
    print(f"Seconds: {report.seconds:g}\nReport: {output.printable(page)}")
