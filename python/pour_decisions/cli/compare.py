"""`compare`: what changed between two balance reports."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from pour_decisions.cli import flags, output


def compare(
    before: Annotated[Path, Argument(metavar="BEFORE", help="A report's .json or .md file.")],
    after: Annotated[Path, Argument(metavar="AFTER", help="The report to compare with it.")],
    as_json: flags.Json = False,
) -> None:
    """Compare two balance reports, as Markdown."""
    from pour_decisions.balance.comparison import compare_reports, comparison_text
    from pour_decisions.balance.files import read_report

    comparison = compare_reports(read_report(before), read_report(after))
    if as_json:
        output.print_json(comparison.model_dump(mode="json"))
    else:
        print(output.printable(comparison_text(comparison)), end="")
