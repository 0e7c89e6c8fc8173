"""`review`: the design checklist for one object."""

from typing import Annotated

from typer import Argument, Exit, Option

from pour_decisions.cli import batches, flags, output


def review(
    name: Annotated[str, Argument(metavar="OBJECT", help="The id of a catalyst, upgrade, modifier, mod or vial.")],
    games: batches.Games = 1000,
    trials: Annotated[int, Option(metavar="N", min=1, help="Single rounds for the burst and cost checks.")] = 32,
    bot: batches.Bot = "greedy",
    seed: batches.Seed = "balance",
    data: batches.Data = None,
    jobs: batches.Jobs = None,
    scheduler: batches.Scheduler = None,
    out: batches.Out = None,
    as_json: flags.Json = False,
) -> None:
    """Run the design checklist's simulations for one object. Fails if it misses a check."""
    from pour_decisions.balance.files import new_page
    from pour_decisions.balance.lab.review import find_object, review_object, review_text
    from pour_decisions.balance.lab.study import LabStudy
    from pour_decisions.content.loading import read_content
    from pour_decisions.core.paths import default_data_dir

    study = LabStudy.load(data)
    key = find_object(study.content, name)
    kind, _, object_id = key.partition(".")
    problems = read_content(data or default_data_dir())[1]
    lint = [p.cause for p in problems if p.path and p.path.stem == f"{kind}s" and p.cause.startswith(f"{object_id}:")]
    with batches.running(out, jobs, scheduler) as runner:
        result = review_object(runner, study, key, lint, bot, seed, games, trials)
    with new_page(runner.folder, f"{result.date}_review_{object_id}") as page:
        page.write_text(review_text(result), encoding="utf-8")
        page.with_suffix(".json").write_text(result.model_dump_json(indent=1), encoding="utf-8")
    if as_json:
        output.print_json(result.model_dump() | {"report": str(page)})
    else:
        rows = ((check.verdict, check.question, check.found) for check in result.checks)
        output.print_table(rows, ("Verdict", "Check", "Found"))
        print(f"Report: {output.printable(page)}")
    if any(check.verdict == "missed" for check in result.checks):
        raise Exit(output.CHECK_FAILED)
