"""What changed between two reports."""

from collections.abc import Iterator

from pydantic import BaseModel

from pour_decisions.balance import markdown
from pour_decisions.balance.estimates import Estimate
from pour_decisions.balance.results import Alert, BatchResult, Report, Unit, shown
from pour_decisions.core.errors import InputError


class Change(BaseModel):
    """`clear` means that the difference's whole interval is on one side of zero."""

    batch: str
    key: str
    label: str
    unit: Unit
    before: Estimate
    after: Estimate
    difference: Estimate
    clear: bool

    def row(self) -> tuple[str, ...]:
        difference = shown(self.difference, "number" if self.unit == "number" else "points")
        return self.label, shown(self.before, self.unit), shown(self.after, self.unit), difference


class Comparison(BaseModel):
    differs: list[str]
    """What else than the results is different: content, code, seed, games, bot or options."""
    figures: list[Change]
    details: list[Change]
    """The clear changes in the tables."""
    details_compared: int
    new_alerts: list[Alert]
    cleared_alerts: list[Alert]
    unmatched: list[str]
    """Batches, and rows of tables, that only one report has."""


def compare_reports(before: Report, after: Report) -> Comparison:
    """Batches are paired by bot and stake. Two reports of one batch each are paired whatever those are."""
    if before.mode != after.mode:
        raise InputError(f"one report is of the mode '{before.mode}' and the other of '{after.mode}'")
    pairs = [
        (old, new) for old in before.batches for new in after.batches if (old.bot, old.stake) == (new.bot, new.stake)
    ]
    if len(before.batches) == len(after.batches) == 1:
        pairs = [(before.batches[0], after.batches[0])]
    if not pairs:
        raise InputError("the reports have no bot and stake in common")
    olds, news = {old.label for old, _ in pairs}, {new.label: old.label for old, new in pairs}
    old_alerts = {(a.batch, a.id, a.subject): a for a in before.alerts if a.batch in olds}
    new_alerts = {(news[a.batch], a.id, a.subject): a for a in after.alerts if a.batch in news}
    details = [change for pair in pairs for change in _table_changes(*pair)]
    return Comparison(
        differs=[
            *(key for key in ("content", "code", "seed", "games") if getattr(before, key) != getattr(after, key)),
            *(key for key in ("bot", "options") if any(getattr(a, key) != getattr(b, key) for a, b in pairs)),
        ],
        figures=[change for pair in pairs for change in _figure_changes(*pair)],
        details=[change for change in details if change.clear],
        details_compared=len(details),
        new_alerts=[alert for key, alert in new_alerts.items() if key not in old_alerts],
        cleared_alerts=[alert for key, alert in old_alerts.items() if key not in new_alerts],
        unmatched=[
            *(f"{batch.label} (only before)" for batch in before.batches if batch.label not in olds),
            *(f"{batch.label} (only after)" for batch in after.batches if batch.label not in news),
            *dict.fromkeys(row for pair in pairs for row in _unmatched_rows(*pair)),
        ],
    )


def _change(batch: str, key: str, label: str, unit: Unit, before: Estimate, after: Estimate) -> Change:
    difference = after.minus(before)
    clear = difference.surely_above(0) or difference.surely_below(0)
    return Change(
        batch=batch, key=key, label=label, unit=unit, before=before, after=after, difference=difference, clear=clear
    )


def _figure_changes(old: BatchResult, new: BatchResult) -> Iterator[Change]:
    for key, figure in new.figures.items():
        if figure.estimate and (before := old.figure(key)):
            yield _change(new.label, key, figure.label, figure.unit, before, figure.estimate)


def _table_changes(old: BatchResult, new: BatchResult) -> Iterator[Change]:
    for name, table in new.tables.items():
        for row in table.rows if name in old.tables else ():
            for key, column in table.columns.items():
                if (after := table.estimate(row, key)) and (before := old.tables[name].estimate(row, key)):
                    label = f"{table.heading} {row}: {column.label.lower()}"
                    yield _change(new.label, f"{name}/{row}/{key}", label, column.unit, before, after)


def _unmatched_rows(old: BatchResult, new: BatchResult) -> Iterator[str]:
    for side, own, other in (("before", old, new), ("after", new, old)):
        for name, table in own.tables.items():
            others = other.tables[name].rows if name in other.tables else {}
            yield from (f"{table.heading} {row} (only {side})" for row in table.rows if row not in others)


def comparison_text(comparison: Comparison) -> str:
    return markdown.document(_blocks(comparison))


def _blocks(comparison: Comparison) -> Iterator[str]:
    headings = ("Figure", "Before", "After", "Difference")
    yield "# Comparison"
    yield f"The reports differ in: {', '.join(comparison.differs) or 'nothing'}. Shares change by points."
    for title, alerts in (("New alerts", comparison.new_alerts), ("Cleared alerts", comparison.cleared_alerts)):
        yield f"## {title}"
        yield markdown.alert_list(alerts)
    for batch in dict.fromkeys(change.batch for change in comparison.figures):
        yield f"## {markdown.plain(batch)}"
        own = (change for change in comparison.figures if change.batch == batch)
        yield markdown.table((*headings, "Clear"), ((*change.row(), "yes" if change.clear else "") for change in own))
    yield "## Clear changes in the tables"
    yield f"{len(comparison.details)} of {comparison.details_compared}. Up to one in twenty is clear by chance alone."
    if comparison.details:
        yield markdown.table(("Batch", *headings), ((change.batch, *change.row()) for change in comparison.details))
    if comparison.unmatched:
        yield "## In one report only"
        yield "\n".join(f"- {markdown.plain(name)}" for name in comparison.unmatched)
