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
    from pour_decisions.modes import MODE_NAMES, load_mode

    if data and not data.is_dir():
        raise InputError("there is no such folder", data)
    content, problems = read_content(data or default_data_dir())
    achievements = LabKeeper(content, data).achievements
    counts = dict.fromkeys(_KINDS, 0) | content.counts() | {"achievements": len(achievements)}
    # A designer's copy may hold the Lab's files alone.
    for name in (name for name in MODE_NAMES if name != "lab" and (data is None or (data / name).exists())):
        try:
            mode = load_mode(name, data)
        except InputError as error:
            # A flaw in the chemistry, which is listed already, keeps every mode from loading.
            if str(error) not in map(str, problems):
                raise
            continue
        problems += mode.problems()
        counts |= {f"{name}_{kind}" if counts.get(kind) else kind: count for kind, count in mode.counts().items()}
    if as_json:
        output.print_json({"problems": [str(problem) for problem in problems], "counts": counts})
    else:
        output.print_table(counts.items())
        print("", *map(output.printable, problems), f"Problems: {len(problems) or 'none'}", sep="\n")
    if problems:
        raise Exit(output.CHECK_FAILED)
