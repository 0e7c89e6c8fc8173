"""`check`: lints the content."""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from pour_decisions.cli import flags, output
from pour_decisions.core.errors import InputError

# Every kind is always reported, as 0 if there is none.
_KINDS = (
    "materials",
    "reactions",
    "families",
    "catalysts",
    "bosses",
    "upgrades",
    "beakers",
    "decks",
    "stakes",
    "cards",
)


def check(
    data: Annotated[Path | None, Option(metavar="DIR", help="Check this folder instead of data/.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Lint the content."""
    from pour_decisions.career.lab_keeper import LabKeeper
    from pour_decisions.content.loading import read_content
    from pour_decisions.core.paths import default_data_dir

    if data and not data.is_dir():
        raise InputError("there is no such folder", data)
    content, problems = read_content(data or default_data_dir())
    achievements = LabKeeper(content, data).achievements
    counts = dict.fromkeys(_KINDS, 0) | content.counts() | {"achievements": len(achievements)}
    if as_json:
        output.print_json({"problems": [str(problem) for problem in problems], "counts": counts})
    else:
        output.print_table(counts.items())
        print("", *map(output.printable, problems), f"Problems: {len(problems) or 'none'}", sep="\n")
    if problems:
        raise Exit(output.CHECK_FAILED)
