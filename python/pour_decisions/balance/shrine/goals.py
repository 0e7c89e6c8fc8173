"""The aims of tuning the Shrine, each with what was found."""

import math
from collections.abc import Iterator, Sequence

from pydantic import Field

from pour_decisions.balance.estimates import Estimate
from pour_decisions.balance.results import BatchResult, Goal, Unit, shown, verdict_on
from pour_decisions.content.schema import DataFile, Id

_REFERENCE_BOT, _NO_CHEMISTRY_BOT = "greedy", "greedy_no_chemistry"


class Aims(DataFile):
    win_percent: dict[Id, tuple[float, float]] = Field(description="By bot, with no upgrades and no weakening.")
    chemistry_points: float = Field(description="What greedy must lose without vials and earthworks.")
    defence_seconds: tuple[float, float]
    largest_wave: int = Field(description="A won run's largest wave has more enemies than this.")
    build_seconds: float = Field(description="What a person is assumed to spend on a build phase.")
    run_minutes: float = Field(description="The most for a won run, at normal speed.")


def goals_for(batches: Sequence[BatchResult], aims: Aims) -> Iterator[Goal]:
    plain = {batch.bot: batch for batch in batches if not batch.options}
    for batch in batches:
        yield _figure_goal(batch, "faded", "No wave needs the dawn to end it", 0, 0)
    for bot, (low, high) in aims.win_percent.items():
        if bot in plain:
            yield _figure_goal(plain[bot], "win_rate", f"Wins {low:g}-{high:g}%", low / 100, high / 100)
    if not (greedy := plain.get(_REFERENCE_BOT)):
        return
    low, high = aims.defence_seconds
    yield _figure_goal(greedy, "defence_seconds", f"A defence lasts {low:g}-{high:g} s", low, high)
    text = f"The largest wave has over {aims.largest_wave:,} enemies"
    yield _figure_goal(greedy, "largest_wave", text, aims.largest_wave + 1, math.inf)
    yield _figure_goal(greedy, "winning_minutes", f"A win takes under {aims.run_minutes:g} min", 0, aims.run_minutes)
    if ablated := plain.get(_NO_CHEMISTRY_BOT):
        with_it, without = greedy.figure("win_rate"), ablated.figure("win_rate")
        lead = with_it.minus(without) if with_it and without else None
        text = f"Wins at least {aims.chemistry_points:g} points less than greedy"
        yield _goal("chemistry", ablated, text, lead, "points", aims.chemistry_points / 100, 1)


def _figure_goal(batch: BatchResult, key: str, text: str, low: float, high: float) -> Goal:
    return _goal(key, batch, text, batch.figure(key), batch.figures[key].unit, low, high)


def _goal(key: str, batch: BatchResult, text: str, found: Estimate | None, unit: Unit, low: float, high: float) -> Goal:
    return Goal(id=key, batch=batch.label, text=text, found=shown(found, unit), verdict=verdict_on(found, low, high))
