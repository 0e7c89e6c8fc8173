"""A report as Markdown."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from pour_decisions.balance.results import Alert, BatchResult, Report, Table, shown

_MARKUP = re.compile(r"([\\`*\[\]<>|&])")


def plain(text: object) -> str:
    """A seed can be any text, and must stay text."""
    return _MARKUP.sub(r"\\\1", " ".join(str(text).split()))


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [[*map(plain, row)] for row in (headings, ["---"] * len(headings), *rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def alert_list(alerts: Iterable[Alert]) -> str:
    return "\n".join(plain(f"- {alert.id} ({alert.batch}): {alert.text}") for alert in alerts) or "None."


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(block for block in blocks if block) + "\n"


def report_text(report: Report, pictures: Mapping[str, Sequence[str]]) -> str:
    """`pictures` holds the plots' paths: under "" for the report's own, and under "BATCH/TABLE" for a table's."""
    return document(_blocks(report, pictures))


def _blocks(report: Report, pictures: Mapping[str, Sequence[str]]) -> Iterator[str]:
    batches = report.batches
    options = "".join(f", {name} {value}" for name, value in batches[0].options.items() if name != "stake")
    yield f"# Balance report: {report.mode}, {report.date}"
    yield plain(
        f"{report.games:,} games a batch, seeds {report.seed}-1 to {report.seed}-{report.games}{options}. "
        f"Content {report.content}, code {report.code}. Brackets hold 95% confidence intervals."
    )
    yield "## Alerts"
    yield alert_list(report.alerts)
    yield from _win_rate_blocks(batches)
    yield _images(pictures.get("", ()), "Win rates")
    if report.goals:
        yield "## Goals"
        yield "A goal is `unclear` when its figure is outside the band but its interval reaches in."
        rows = ((goal.verdict, goal.batch, goal.text, goal.found) for goal in report.goals)
        yield table(["Verdict", "Batch", "Goal", "Found"], rows)
    for batch in batches:
        yield from _batch_blocks(batch, pictures)


def _win_rate_blocks(batches: Sequence[BatchResult]) -> Iterator[str]:
    rates = {(batch.bot, batch.stake): shown(batch.figure("win_rate"), "share") for batch in batches}
    if not batches[0].has_stakes:
        yield "## Win rate by bot"
        yield table(["Bot", "Win rate"], ((bot, rate) for (bot, _), rate in rates.items()))
        return
    bots, stakes = dict.fromkeys(bot for bot, _ in rates), sorted({stake for _, stake in rates})
    yield "## Win rate by bot and stake"
    yield table(["Stake", *bots], ([stake, *(rates.get((bot, stake), "-") for bot in bots)] for stake in stakes))


def _batch_blocks(batch: BatchResult, pictures: Mapping[str, Sequence[str]]) -> Iterator[str]:
    yield f"## {batch.label}"
    yield table(["Figure", "Value"], ((f.label, shown(f.estimate, f.unit)) for f in batch.figures.values()))
    for key, figures in batch.tables.items():
        yield f"### {figures.title}"
        yield figures.note
        yield _images(pictures.get(f"{batch.label}/{key}", ()), figures.title)
        yield _table_text(figures) if figures.rows else "Nothing to count."


def _table_text(figures: Table) -> str:
    columns = figures.columns
    rows = ([name, *(shown(row[key], columns[key].unit) for key in columns)] for name, row in figures.rows.items())
    return table([figures.heading, *(column.label for column in columns.values())], rows)


def _images(paths: Sequence[str], title: str) -> str:
    return "\n".join(f"![{title}]({path})" for path in paths)
