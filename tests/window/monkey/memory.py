"""Plays one run after another, and weighs the process at the title after each."""

import gc
import re
from pathlib import Path

from py4godot.classes.Performance import Monitor, Performance
from tests.window.inside import frames
from tests.window.monkey.outings import let_loose

from pour_decisions.lab import pour_results


def weigh_runs(shell, mode, runs, start, events):
    """The monkey has the same seed each time, so that later runs find the caches as full as they will get."""
    weights = []
    for _ in range(runs):
        with let_loose(shell, mode, "memory") as monkey:
            yield from monkey.live(monkey.outing(start, events, speed=1))
            # Tweens and sounds that are under way end, and freed nodes go.
            yield from monkey.live(frames(45))
        weights.append({**weigh(shell), "actions": monkey.watch.actions.total()})
    return weights


def weigh(shell):
    # It has a limit, which ten short runs do not reach.
    pour_results._simulate.cache_clear()
    gc.collect()
    resident = re.search(r"VmRSS:\s*(\d+) kB", Path("/proc/self/status").read_text())
    return {
        "resident_mb": round(int(resident[1]) * 1024 / 1e6, 1),
        "python_objects": len(gc.get_objects()),
        "engine_objects": int(Performance.instance().get_monitor(Monitor.OBJECT_COUNT)),
    }
