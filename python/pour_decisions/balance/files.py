"""Reports on disk."""

import importlib.util
import itertools
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from pour_decisions.balance.markdown import report_text
from pour_decisions.balance.results import Report
from pour_decisions.core.errors import InputError


def can_plot() -> bool:
    return importlib.util.find_spec("matplotlib") is not None


@contextmanager
def new_page(folder: Path, stem: str) -> Iterator[Path]:
    """Claims STEM.md, or STEM_2.md and so on: an earlier report is what the next is compared with."""
    try:
        for number in itertools.count(1):
            page = folder / f"{stem}{f'_{number}' if number > 1 else ''}.md"
            try:
                page.touch(exist_ok=False)
            except FileExistsError:
                continue
            yield page
            return
    except OSError as error:
        raise InputError(f"cannot write the report: {error.strerror}", folder) from error


def write_report(report: Report, folder: Path) -> Path:
    """Writes the Markdown, and beside it the JSON and a folder of plots. Returns the Markdown's path."""
    bots = "-".join(dict.fromkeys(batch.bot for batch in report.batches))
    with new_page(folder, f"{report.date}_{report.mode}_{bots}") as page:
        page.with_suffix(".json").write_text(report.model_dump_json(indent=1), encoding="utf-8")
        pictures = {}
        if can_plot():
            from pour_decisions.balance.plots import draw_report

            pictures = draw_report(report, page.with_suffix(""))
        page.write_text(report_text(report, pictures), encoding="utf-8")
    return page


def read_report(path: Path) -> Report:
    """From its JSON, or from the Markdown beside that."""
    if path.suffix.lower() == ".md":
        path = path.with_suffix(".json")
    try:
        return Report.model_validate(json.loads(path.read_bytes()))
    except OSError as error:
        raise InputError(f"cannot read the report: {error.strerror}", path) from error
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"])) or "the top"
        raise InputError(f"this is not a balance report: at {place}, {fault['msg'].lower()}", path) from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"this is not a report's JSON: {error}", path, getattr(error, "lineno", None)) from error
