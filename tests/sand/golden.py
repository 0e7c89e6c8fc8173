"""Prints the golden hashes. After a deliberate change of rules: python -m tests.sand.golden > tests/sand/golden.json"""

import hashlib
import json

from tests.sand.beakers import FROZEN, TABLES, random_case, rewritten, run
from tests.sand.specimens import typical_pours

from pour_decisions.sand.bench import dense_scene
from pour_decisions.sand.grid import hash_cells


def _digest(simulations):
    text = "".join(f"{hash_cells(simulation.cells)}{simulation.record()}" for simulation in simulations)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def hashes():
    cases = map(random_case, range(40))
    return {
        "typical": _digest(run(TABLES, cells, pour) for cells, pour in typical_pours(TABLES, 10)),
        "random": _digest(run(tables, cells, *streams) for tables, cells, streams in cases),
        "dense": _digest([run(rewritten(physics={"max_ticks": 150}), dense_scene(FROZEN, 200))]),
    }


if __name__ == "__main__":
    print(json.dumps(hashes(), indent=2))
