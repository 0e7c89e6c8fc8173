"""When this process started, and the most memory that it has held. No rule reads either."""

import os
import re
import time
from pathlib import Path

_IMPORTED_AT = time.time()


def started_at() -> float:
    """By `time.time`. Only Linux tells, so elsewhere it is when this module was imported."""
    try:
        ticks = int(Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()[19])
    except OSError:
        return _IMPORTED_AT
    return time.time() - time.clock_gettime(time.CLOCK_BOOTTIME) + ticks / os.sysconf("SC_CLK_TCK")


def peak_memory_mb() -> int | None:
    """Resident memory, in millions of bytes. `getrusage` would count the parent's too."""
    try:
        found = re.search(rb"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_bytes())
    except OSError:
        return None
    return round(int(found[1]) * 1024 / 1e6) if found else None
