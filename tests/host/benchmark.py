"""Times the host beside GDScript in one run of the engine: `python -m tests.host.benchmark`."""

import json
import re
import tempfile
from pathlib import Path

from tests.host.harness import Project

from pour_decisions.launcher.start import prepare_project

# Row -> (title, and the microseconds once measured for py4godot 4.6-alpha17 and for GDScript beside it)
ROWS = {
    "move": ("`set_position` with a new vector", 2.0, 0.08),
    "write": ("`Label.set_text`", 3.1, 0.24),
    "process": ("Empty `_process`", 5.0, 0.11),
    "upload": ("96 x 128 RGBA array into an Image", 6.3, 1.2),
    "find": ("`get_node`", 115, 0.05),
}


def measure(project, rounds):
    run = project.run("benchmark/benchmark.tscn", "--", str(rounds), PYTHON_HOST_STRICT="1")
    times = re.search(r"TIMES (.*)", run.log)
    if run.status or run.complaints() or not times:
        raise RuntimeError(f"the benchmark failed:\n{run.log}")
    return json.loads(times[1])


def table(times):
    lines = ["| Microseconds per call | This host | GDScript | Ratio | py4godot's ratio |", "|---|---|---|---|---|"]
    for row, (title, upstream, beside_upstream) in ROWS.items():
        python, gdscript = times[f"Python {row}"], times[f"GDScript {row}"]
        ratios = f"{python / gdscript:.1f} | {upstream / beside_upstream:.1f}"
        lines.append(f"| {title} | {python:.2f} | {gdscript:.2f} | {ratios} |")
    return "\n".join(lines)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(table(measure(Project(prepare_project(), Path(folder, "project")), rounds=100)))
