"""A report's plots. Whiskers and bands are 95% confidence intervals; dashed lines are limits."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, PercentFormatter

from pour_decisions.balance.estimates import Estimate
from pour_decisions.balance.results import Cell, Chart, Column, Report, Table, Unit

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
_INK = "#333333"
_RANKED_AT_EACH_END = 15
# Or a lone bar would fill the plot.
_FEWEST_PLACES = 3


def draw_report(report: Report, folder: Path) -> dict[str, list[str]]:
    """Draws into `folder`. The paths that it returns start at that folder's name."""
    folder.mkdir(exist_ok=True)
    tables = [("", "all", report.mode, _win_rates(report))]
    for batch in report.batches:
        for key, table in batch.tables.items():
            tables.append((f"{batch.label}/{key}", f"{batch.bot}-{batch.stake}", batch.label, table))
    pictures: dict[str, list[str]] = {}
    for place, prefix, label, table in tables:
        for chart in table.charts:
            if any(row.get(chart.columns[0]) is not None for row in table.rows.values()):
                name = f"{prefix}-{'-'.join(chart.title.lower().split())}.png"
                _draw(table, chart, label).savefig(folder / name, dpi=100)
                pictures.setdefault(place, []).append(f"{folder.name}/{name}")
    return pictures


def _win_rates(report: Report) -> Table:
    has_stakes = report.batches[0].has_stakes
    columns = {batch.bot: Column(label=f"Runs won by {batch.bot}", unit="share") for batch in report.batches}
    rows: dict[str, dict[str, Cell]] = {}
    for batch in sorted(report.batches, key=lambda batch: batch.stake):
        rows.setdefault(str(batch.stake) if has_stakes else "", {})[batch.bot] = batch.figure("win_rate")
    chart = Chart(kind="bars", title="Win rate", columns=list(columns))
    return Table(title="Win rate", heading="Stake" if has_stakes else "", columns=columns, rows=rows, charts=[chart])


def _draw(table: Table, chart: Chart, label: str) -> Figure:
    ranked = min(sum(row.get(chart.columns[0]) is not None for row in table.rows.values()), 2 * _RANKED_AT_EACH_END)
    figure = Figure(figsize=(8, 1.6 + 0.18 * ranked if chart.kind == "ranking" else 3.6), layout="constrained")
    axes = figure.subplots()
    axes.set_title(f"{chart.title} ({label})", loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_axisbelow(True)
    axes.grid(axis="x" if chart.kind == "ranking" else "y", color="#e4e4e4")
    {"bars": _bars, "lines": _lines, "ranking": _ranking}[chart.kind](axes, table, chart)
    for guide in chart.guides:
        draw_line = axes.axvline if chart.kind == "ranking" else axes.axhline
        draw_line(guide, color=_COLOURS[-1] if guide else _INK, linestyle="--" if guide else "-", linewidth=1)
    return figure


def _span(cell: Cell) -> tuple[float, float, float]:
    """Its low end, value and high end. Matplotlib leaves a gap at NaN."""
    if isinstance(cell, Estimate):
        return (
            cell.value if cell.low is None else cell.low,
            cell.value,
            cell.value if cell.high is None else cell.high,
        )
    value = float("nan") if cell is None else float(cell)
    return value, value, value


def _series(table: Table, column: str, names: Sequence[str]) -> tuple[tuple[float, ...], ...]:
    return tuple(zip(*(_span(table.rows[name].get(column)) for name in names), strict=True))


def _format(axis: Axis, unit: Unit) -> None:
    if unit == "share":
        axis.set_major_formatter(PercentFormatter(1))
    elif unit == "points":
        axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value * 100:+.0f}"))


def _bars(axes: Axes, table: Table, chart: Chart) -> None:
    names, width = list(table.rows), 0.8 / len(chart.columns)
    for index, column in enumerate(chart.columns):
        lows, values, highs = _series(table, column, names)
        places = [place - 0.4 + width * (index + 0.5) for place in range(len(names))]
        axes.bar(places, values, width * 0.92, color=_COLOURS[index % len(_COLOURS)], label=table.columns[column].label)
        axes.vlines(places, lows, highs, color=_INK, linewidth=1.2)
    axes.set_xticks(range(len(names)), names)
    axes.set_xlabel(table.heading)
    axes.set_xlim(-0.6, max(len(names), _FEWEST_PLACES) - 0.4)
    axes.set_ylim(bottom=0)
    first = table.columns[chart.columns[0]]
    _format(axes.yaxis, first.unit)
    if len(chart.columns) > 1:
        axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    else:
        axes.set_ylabel(first.label)


def _lines(axes: Axes, table: Table, chart: Chart) -> None:
    names = list(table.rows)
    for colour, column in zip(_COLOURS, chart.columns, strict=False):
        lows, values, highs = _series(table, column, names)
        axes.plot(values, color=colour, marker="o", markersize=4, label=table.columns[column].label)
        axes.fill_between(range(len(names)), lows, highs, color=colour, alpha=0.2, linewidth=0)
    axes.set_yscale("log")
    axes.set_xticks(range(len(names)), names, rotation=60, ha="right", rotation_mode="anchor")
    axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))


def _ranking(axes: Axes, table: Table, chart: Chart) -> None:
    """The rows that are most surely high and most surely low; by value alone, the least seen would fill it."""
    (column,) = chart.columns
    spans = {name: _span(row[column]) for name, row in table.rows.items() if row[column] is not None}
    highest = sorted(spans, key=lambda name: -spans[name][0])[:_RANKED_AT_EACH_END]
    lowest = sorted((name for name in spans if name not in highest), key=lambda name: spans[name][2])
    names = sorted([*highest, *lowest[:_RANKED_AT_EACH_END]], key=lambda name: spans[name][1])
    lows, values, highs = _series(table, column, names)
    axes.hlines(range(len(names)), lows, highs, color=_COLOURS[0], alpha=0.5)
    axes.plot(values, range(len(names)), "o", color=_COLOURS[0], markersize=5)
    axes.set_yticks(range(len(names)), names, fontsize=8)
    unit = table.columns[column].unit
    axes.set_xlabel(f"{'Points; the' if unit == 'points' else 'The'} {len(names)} clearest of {len(spans)}")
    _format(axes.xaxis, unit)
