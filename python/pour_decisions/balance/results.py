"""A report as data. Its JSON, its Markdown, its plots and a comparison are all made from this, for any mode."""

from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel

from pour_decisions.balance.estimates import Estimate

Unit = Literal["share", "points", "number", "text"]
Cell = Estimate | float | str | None
Verdict = Literal["met", "unclear", "missed", "no data"]


class Figure(BaseModel):
    label: str
    unit: Unit
    estimate: Estimate | None


class Column(BaseModel):
    label: str
    unit: Unit = "number"


class Chart(BaseModel):
    """`ranking` sorts the rows by its one column and shows both ends."""

    kind: Literal["bars", "lines", "ranking"]
    title: str
    columns: list[str]
    guides: list[float] = []


class Table(BaseModel):
    title: str
    note: str = ""
    heading: str
    columns: dict[str, Column]
    rows: dict[str, dict[str, Cell]]
    charts: list[Chart] = []

    def estimate(self, row: str, column: str) -> Estimate | None:
        cell = self.rows.get(row, {}).get(column)
        return cell if isinstance(cell, Estimate) else None

    def number(self, row: str, column: str) -> float:
        """0 where there is none."""
        cell = self.rows.get(row, {}).get(column)
        return cell if isinstance(cell, float) else 0


def batch_label(bot: str, options: Mapping[str, str], has_stakes: bool) -> str:
    return f"{bot}, stake {int(options.get('stake', 0))}" if has_stakes else bot


class BatchResult(BaseModel):
    """One bot's games under one set of options. `digest` covers every game's record, in order."""

    bot: str
    options: dict[str, str]
    games: int
    digest: str
    figures: dict[str, Figure]
    tables: dict[str, Table]
    has_stakes: bool = True

    @property
    def stake(self) -> int:
        return int(self.options.get("stake", 0))

    @property
    def label(self) -> str:
        return batch_label(self.bot, self.options, self.has_stakes)

    def figure(self, key: str) -> Estimate | None:
        return self.figures[key].estimate if key in self.figures else None

    def value(self, key: str) -> float | None:
        return estimate.value if (estimate := self.figure(key)) else None


class Alert(BaseModel):
    id: str
    batch: str
    subject: str | None = None
    text: str


class Goal(BaseModel):
    id: str
    batch: str
    text: str
    found: str
    verdict: Verdict


class Report(BaseModel):
    """`win_rate` and `skill_ratio` are the first batch's; `games` is the size of each."""

    version: Literal[1] = 1
    date: str
    mode: str
    seed: str
    content: str
    code: str
    games: int
    win_rate: float
    skill_ratio: float | None
    seconds: float
    alerts: list[Alert]
    goals: list[Goal]
    batches: list[BatchResult]


def verdict_on(estimate: Estimate | None, low: float, high: float) -> Verdict:
    """`unclear` is a figure outside the band whose interval reaches into it."""
    if estimate is None:
        return "no data"
    if low <= estimate.value <= high:
        return "met"
    return "missed" if estimate.surely_below(low) or estimate.surely_above(high) else "unclear"


def shown(cell: Cell, unit: Unit = "number") -> str:
    """As a reader sees it: `41.5% (34.9% to 48.4%)`."""
    if cell is None:
        return "-"
    if isinstance(cell, str):
        return cell
    if isinstance(cell, Estimate):
        bounds = " to ".join("?" if bound is None else shown(bound, unit) for bound in (cell.low, cell.high))
        return f"{shown(cell.value, unit)} ({bounds})"
    if unit == "share":
        return f"{cell:.1%}"
    if unit == "points":
        return f"{cell * 100:+.1f}"
    return f"{cell:,.0f}" if 100 <= abs(cell) < 1e9 else f"{cell:.3g}"
