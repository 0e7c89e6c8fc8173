"""Compiles the defence's kernel, or loads it from the cache."""

from collections.abc import Callable

import numpy as np

from pour_decisions.sand.kernel.compiling import reporting
from pour_decisions.shrine.battle.kernel import layout
from pour_decisions.shrine.battle.memory import Memory
from pour_decisions.shrine.battle.tables import Tables


def warm_up(progress: Callable[[float], None] | None = None) -> None:
    """`progress` is called with a share that never falls, and last with 1."""
    tables = Tables(*(np.zeros(1, record) for record in (layout.RULES, layout.KIND, layout.TROOP)))
    records = (layout.STATE, layout.ENEMY, layout.BUILDING, layout.SPAWN, layout.POST)
    with reporting("pour_decisions.shrine", progress):
        Memory(tables, *(np.zeros(1, record) for record in records)).run(layout.SETTLE, 0)
