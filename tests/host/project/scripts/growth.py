"""Measures what an operation leaves behind when it is repeated."""

import gc
import os
import sys
from pathlib import Path

from py4godot.classes.Performance import Monitor, Performance

REPEATS = 100_000
# A leak of the smallest block on every repeat would exceed each of these many times over.
ALLOWED_GROWTH = {"objects": 0, "engine bytes": 20_000, "Python blocks": 200, "resident bytes": 1_000_000}


def usage():
    gc.collect()
    monitor = Performance.instance().get_monitor
    return {
        "objects": monitor(Monitor.OBJECT_COUNT),
        "engine bytes": monitor(Monitor.MEMORY_STATIC),
        "Python blocks": sys.getallocatedblocks(),
        "resident bytes": int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE"),
    }


def growth(operation, repeats=REPEATS):
    for index in range(1000):
        operation(index)
    before = usage()
    for index in range(repeats):
        operation(index)
    grown = {name: amount - before[name] for name, amount in usage().items()}
    return {name: amount for name, amount in grown.items() if amount > ALLOWED_GROWTH[name]}
