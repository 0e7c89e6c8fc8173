"""What each measure of content/measures.py counts, and how an effect's condition and amount follow from them."""

from collections.abc import Callable

import numpy as np

from pour_decisions.content.chemistry import AIR, WALL
from pour_decisions.content.effects import Bonus, Conditional, Scaled
from pour_decisions.content.layouts import HEIGHT
from pour_decisions.content.measures import COMPARISONS, Measure
from pour_decisions.lab.grid_text import Grid
from pour_decisions.lab.moment import Moment, stuff_indices
from pour_decisions.lab.rulebook import Rule
from pour_decisions.lab.schedule import kind_of
from pour_decisions.lab.state import Phase, PourLog
from pour_decisions.sand.pour import trace_arc


def holds(rule: Rule, moment: Moment) -> bool:
    effect, played = rule.effect, moment.state.round
    if not isinstance(effect, Conditional):
        return True
    if effect.once and played and rule.key in played.spent:
        return False
    return not effect.when or all(
        COMPARISONS[test.sign](read(test.measure, moment, rule.counter_slot), test.threshold) for test in effect.when
    )


def amount_of(effect: Scaled, moment: Moment, slot: int | None) -> float:
    if effect.per is None:
        return effect.base + effect.value
    start = 1 if isinstance(effect, Bonus) and effect.do == "xmult" else 0
    amount = max(start + effect.base + effect.value * (read(effect.per, moment, slot) // effect.every), 0)
    return round(amount if effect.most is None else min(amount, effect.most), 2)


def read(measure: Measure, moment: Moment, slot: int | None = None) -> int:
    if measure.name in CATALYST_READERS:
        return 0 if slot is None else CATALYST_READERS[measure.name](moment, slot)
    return int(READERS[measure.name](moment, *measure.arguments))


def _kin(moment: Moment, slot: int) -> int:
    """Other catalysts in the largest archetype held."""
    others = [c for place, c in enumerate(moment.state.catalysts) if place != slot]
    archetypes = [moment.content.catalysts[catalyst.id].archetype for catalyst in others]
    return max(map(archetypes.count, archetypes), default=0)


def _history(moment: Moment) -> tuple[PourLog, ...]:
    return moment.state.round.history if moment.state.round else ()


def _earlier_families(moment: Moment) -> set[str]:
    return {family for log in _history(moment) for family in log.families}


def _families(moment: Moment) -> set[str]:
    return {entry.family for entry in moment.result.families}


def _pours_left(moment: Moment) -> int:
    """Not counting the one being made."""
    return moment.state.round.pours_left - bool(moment.aim) if moment.state.round else 0


def _progress(moment: Moment) -> int:
    """Percent of the target scored so far."""
    played = moment.state.round
    return int(min(played.score.ratio(played.target), 100) * 100) if played else 0


def _count(moment: Moment, grid: Grid | None, stuff: str) -> int:
    return sum(grid.counts[index] for index in stuff_indices(moment.content, stuff)) if grid else 0


def _beaker_kinds(moment: Moment) -> int:
    return sum(map(bool, moment.beaker.counts[WALL + 1 :])) if moment.beaker else 0


def _growth(moment: Moment, stuff: str) -> int:
    """Cells gained by reactions and decay."""
    ledger = moment.ledger
    return int((ledger.accounted - ledger.supplied)[list(stuff_indices(moment.content, stuff))].sum()) if ledger else 0


def _eaten_into(moment: Moment, *, wholly: bool) -> int:
    """Materials of the beaker's own that reactions left less of, or none of."""
    if not (ledger := moment.ledger):
        return 0
    eaten = ledger.accounted < np.minimum(ledger.before.counts, ledger.supplied)
    return int((eaten & (ledger.accounted == 0) if wholly else eaten)[WALL + 1 :].sum())


def _hit(moment: Moment, stuff: str) -> bool:
    """The stream's first landing is on this."""
    if moment.stream is None or moment.cells is None:
        return False
    hit = trace_arc(moment.cells, moment.stream, moment.content.chemistry).hit
    return (hit[2] if hit else AIR) in stuff_indices(moment.content, stuff)


def _lowest(moment: Moment) -> int:
    """The height of the lowest family's main site, in percent of the beaker."""
    return min(((HEIGHT - 1 - entry.y) * 100 // HEIGHT for entry in moment.result.families), default=100)


def _spread(moment: Moment) -> int:
    """Columns between the leftmost and rightmost families."""
    columns = [entry.x for entry in moment.result.families]
    return max(columns, default=0) - min(columns, default=0)


def _facing_boss(moment: Moment) -> bool:
    return moment.state.phase == Phase.POURING and kind_of(moment.content, moment.state.round_index).boss


CATALYST_READERS: dict[str, Callable[[Moment, int], int]] = {
    "counter": lambda m, slot: m.state.catalysts[slot].counter,
    "kin": _kin,
}

READERS: dict[str, Callable[..., int]] = {
    "money": lambda m: m.state.money,
    "boss": _facing_boss,
    "deck": lambda m, stuff: sum(m.is_stuff(vial.material, stuff) for vial in m.state.deck),
    "deck_modified": lambda m: sum(vial.modifier is not None for vial in m.state.deck),
    "deck_kinds": lambda m: len({vial.material for vial in m.state.deck}),
    "hand": lambda m, stuff: sum(m.is_stuff(vial.material, stuff) for vial in m.held),
    "pours_left": _pours_left,
    "pour_number": lambda m: len(_history(m)) + 1,
    "swaps_left": lambda m: m.state.round.swaps_left if m.state.round else 0,
    "swapped": lambda m: m.swapped,
    "round_kinds": lambda m: len(_earlier_families(m)),
    "earlier": lambda m, family: bool(m.meaning(family) & _earlier_families(m)),
    "progress": _progress,
    "fill": lambda m: _count(m, m.beaker, "loose"),
    "left": lambda m, stuff: _count(m, m.beaker, stuff),
    "beaker_kinds": _beaker_kinds,
    "amount": lambda m: m.stream.amount if m.stream else 0,
    "angle": lambda m: abs(m.pour.angle),
    "moved": lambda m: abs(m.pour.x - _history(m)[-1].x) if _history(m) else 0,
    "same_vial": lambda m: any(log.vial.material == m.pour.vial.material for log in _history(m)[-1:]),
    "twins": lambda m: sum(vial.material == m.pour.vial.material for vial in m.held),
    "vial": lambda m, stuff: m.is_stuff(m.pour.vial.material, stuff),
    "hit": _hit,
    "kinds": lambda m: len(m.result.families),
    "depth": lambda m: m.result.depth,
    "links": lambda m: len(m.result.links),
    "reactions": lambda m: len(m.result.reactions),
    "ticks": lambda m: m.result.ticks,
    "new_kinds": lambda m: len(_families(m) - _earlier_families(m)),
    "repeated_kinds": lambda m: len(_families(m) & _earlier_families(m)),
    "lowest": _lowest,
    "spread": _spread,
    "wiped_out": lambda m: _eaten_into(m, wholly=True),
    "eaten_kinds": lambda m: _eaten_into(m, wholly=False),
    "fired": lambda m: m.catalysts_fired,
    "cells": lambda m, family: sum(entry.count for entry in m.result.families if entry.family in m.meaning(family)),
    "first": lambda m, family: any(entry.family in m.meaning(family) for entry in m.result.families[:1]),
    "chain": lambda m, family: not m.meaning(family).isdisjoint(m.result.chain),
    "causes": lambda m, family: len({link.effect for link in m.result.links if link.cause in m.meaning(family)}),
    "link": lambda m, cause, effect: any(
        link.cause in m.meaning(cause) and link.effect in m.meaning(effect) for link in m.result.links
    ),
    "made": lambda m, stuff: max(_growth(m, stuff), 0),
    "used": lambda m, stuff: max(-_growth(m, stuff), 0),
}
