"""Results go to stdout, as JSON or for a reader. Everything else goes to stderr."""

import io
import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence

CHECK_FAILED = 1
BAD_INPUT = 2

_CONTROL_CHARACTER = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def accept_any_text() -> None:
    """Keeps a Japanese path or seed from stopping a print, whatever the locale."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if stream.encoding in ("ascii", "utf-8"):
                stream.reconfigure(encoding="utf-8", errors="surrogateescape")
            else:
                stream.reconfigure(errors="backslashreplace")


def printable(value: object) -> str:
    """Text from a file or a player must not steer the terminal."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return _CONTROL_CHARACTER.sub(lambda match: ascii(match[0])[1:-1], str(value))


def complain(problem: object) -> None:
    print(f"error: {printable(problem)}", file=sys.stderr)


def print_json(document: Mapping[str, object]) -> None:
    print(json.dumps(document, allow_nan=False))


def print_table(rows: Iterable[Sequence[object]], headings: Sequence[str] = ()) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(*headings, box=None, show_header=bool(headings), pad_edge=False, header_style="bold underline")
    for label, *values in rows:
        table.add_row(Text(printable(label), style="cyan"), *(Text(printable(value)) for value in values))
    for column in table.columns:
        column.overflow = "fold"
    Console().print(table)


def report(document: Mapping[str, object], *, as_json: bool) -> None:
    if as_json:
        print_json(document)
    else:
        print_table((key, value) for key, value in document.items() if value is not None)
