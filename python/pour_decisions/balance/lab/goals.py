"""The aims of tuning, each with what was found."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pour_decisions.balance.estimates import Estimate
from pour_decisions.balance.lab.aims import Aims
from pour_decisions.balance.lab.alerts import AIMLESS_BOT, REFERENCE_BOT, dead, overpowered
from pour_decisions.balance.results import BatchResult, Goal, Unit, shown, verdict_on

_MOST = 0.5


def goals_for(batches: Sequence[BatchResult], aims: Aims) -> list[Goal]:
    base = [batch for batch in batches if batch.stake == 0]
    return [
        *(goal for batch in base for goal in _win_rate(batch, aims)),
        *_stakes(batches),
        *(goal for batch in base if batch.bot == REFERENCE_BOT for goal in _reference(batch, aims)),
        _reactions(batches),
    ]


def _goal(name: str, label: str, text: str, found: Estimate | None, unit: Unit, low: float, high: float) -> Goal:
    return Goal(id=name, batch=label, text=text, found=shown(found, unit), verdict=verdict_on(found, low, high))


def _nothing_in(name: str, label: str, text: str, offenders: list[str]) -> Goal:
    found = ", ".join(offenders) or "none"
    return Goal(id=name, batch=label, text=text, found=found, verdict="missed" if offenders else "met")


def _win_rate(batch: BatchResult, aims: Aims) -> Iterator[Goal]:
    if batch.bot in aims.win_percent:
        low, high = aims.win_percent[batch.bot]
        text = f"Wins {low:g}-{high:g}%"
        yield _goal("win_rate", batch.label, text, batch.figure("win_rate"), "share", low / 100, high / 100)


def _stakes(batches: Sequence[BatchResult]) -> Iterator[Goal]:
    for easier, harder in pairwise(sorted(batches, key=lambda batch: (batch.bot, batch.stake))):
        before, after = easier.figure("win_rate"), harder.figure("win_rate")
        if easier.bot == harder.bot != AIMLESS_BOT and before and after:
            text = f"Wins less than at stake {easier.stake}"
            yield _goal("harder_stake", harder.label, text, after.minus(before), "points", -1, -1e-9)


def _reactions(batches: Sequence[BatchResult]) -> Goal:
    tables = [batch.tables["reactions"].rows for batch in batches]
    unseen = [name for name in tables[0] if not any(rows[name]["pours"] for rows in tables)]
    return _nothing_in("reactions", "all", "No reaction that never occurs", unseen)


def _reference(batch: BatchResult, aims: Aims) -> Iterator[Goal]:
    bands = {
        "deep_pours": (aims.deep_pour_percent / 100, math.inf),
        "skill_ratio": (aims.skill_ratio, math.inf),
        "robustness": (_MOST, math.inf),
        "early_losses": (_MOST, math.inf),
        "purchases": aims.purchases,
        "rerolls": aims.rerolls,
        "economy_lead": (-math.inf, 0),
        "winning_minutes": aims.winning_minutes,
    }
    for key, (low, high) in bands.items():
        figure = batch.figures[key]
        least, most = shown(low, figure.unit), shown(high, figure.unit)
        band = f"at least {least}" if high == math.inf else f"at most {most}" if low < 0 else f"{least} to {most}"
        yield _goal(key, batch.label, f"{figure.label}: {band}", figure.estimate, figure.unit, low, high)
    archetypes, (low, high) = batch.tables["archetypes"], aims.top_five_percent
    for rank, name in enumerate(list(archetypes.rows)[:5], 1):
        text, wins = f"Archetype {rank} ({name}) has {low:g}-{high:g}% of wins", archetypes.estimate(name, "wins")
        yield _goal(f"archetype_{rank}", batch.label, text, wins, "share", low / 100, high / 100)
    objects = batch.tables["objects"]
    text = f"No object surely picked under {aims.dead_pick_percent:g}%"
    yield _nothing_in("dead_objects", batch.label, text, dead(objects, aims))
    text = f"No object surely adds over {aims.effect_points:g} points"
    yield _nothing_in("overpowered_objects", batch.label, text, overpowered(objects, aims))
