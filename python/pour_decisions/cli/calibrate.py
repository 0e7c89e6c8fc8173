"""`calibrate`: sets the Lab's targets from what a bot scores."""

from dataclasses import asdict
from typing import Annotated

from typer import Option

from pour_decisions.cli import batches, flags, output


def calibrate(
    games: batches.Games = 200,
    passes: Annotated[int, Option(metavar="N", min=1, help="Measure and fit this many times.")] = 2,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the targets and leave lab.yaml alone.")] = False,
    bot: batches.Bot = "greedy",
    seed: batches.Seed = "calibrate",
    data: batches.Data = None,
    jobs: batches.Jobs = None,
    scheduler: batches.Scheduler = None,
    out: batches.Out = None,
    as_json: flags.Json = False,
) -> None:
    """Set the targets in lab.yaml so that each ante has the survival rate in balance.yaml."""
    from pour_decisions.balance.lab import calibration
    from pour_decisions.balance.lab.study import LabStudy
    from pour_decisions.balance.lab.target_text import with_targets
    from pour_decisions.balance.results import shown
    from pour_decisions.core.errors import InputError
    from pour_decisions.core.paths import default_data_dir, is_checkout
    from pour_decisions.storage.disk import write_atomically

    if data is None and not dry_run and not is_checkout():
        raise InputError(
            "the installed data is never changed: pass a copy of this folder as --data", default_data_dir()
        )
    study, path = LabStudy.load(data), (data or default_data_dir()) / "lab.yaml"
    # A file that cannot be edited should be refused before the games, and not after.
    with_targets(path, study.content.rules.antes)
    with batches.running(out, jobs, scheduler) as runner:
        fits = calibration.calibrate(runner, study, bot, seed, games, passes)
    antes = calibration.new_antes(study.content.rules.antes, fits[-1])
    if not dry_run:
        write_atomically(path, with_targets(path, antes))
    if as_json:
        document = {"antes": [ante.model_dump() for ante in antes], "passes": [[*map(asdict, each)] for each in fits]}
        output.print_json({"games": games, "written": not dry_run, **document})
        return
    for number, each in enumerate(fits, 1):
        rows = (
            (
                *(fit.ante, fit.runs, shown(fit.median), shown(fit.k), f"{fit.old_target:,}"),
                f"{fit.target:,}{' (raised to rise)' if fit.raised else ''}",
                *(f"{fit.wanted_survival:.0%}", f"{fit.survival:.0%}"),
            )
            for fit in each
        )
        print(f"Pass {number}")
        output.print_table(rows, ("Ante", "Runs", "M", "k", "Was", "Target", "Wanted", "Survival"))
    print(f"{'Dry run: did not change' if dry_run else 'Wrote'} {output.printable(path)}")
