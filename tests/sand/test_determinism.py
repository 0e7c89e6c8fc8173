"""Laws 1 and 7: one input has one outcome, however and wherever it is stepped."""

import json
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from tests.sand.beakers import (
    FROZEN,
    TABLES,
    empty,
    random_case,
    random_grid,
    random_streams,
    random_tables,
    run,
    stream,
)
from tests.sand.specimens import typical_pours

from pour_decisions.sand.bench import dense_scene
from pour_decisions.sand.kernel.layout import MAX_WIDTH
from pour_decisions.sand.memory import Memory
from pour_decisions.sand.reference import ReferenceSimulation
from pour_decisions.sand.simulation import Simulation

HERE = Path(__file__).parent


def assert_same(one, other, case=None):
    assert np.array_equal(one.cells, other.cells), case
    assert (one.record(), one.poured, one.done) == (other.record(), other.poured, other.done), case


def assert_golden(**environment):
    command = [sys.executable, "-m", "tests.sand.golden"]
    done = subprocess.run(command, cwd=HERE.parents[1], env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == json.loads((HERE / "golden.json").read_text())


def assert_equals_reference(seed):
    tables, cells, streams = random_case(seed)
    tuned, plain = Simulation(tables, cells, streams), ReferenceSimulation(tables, cells, streams)
    dice = random.Random(seed)
    for _stage in range(2):
        while not plain.done:
            tuned.step(25)
            plain.step(25)
            assert_same(tuned, plain, seed)
        stage = dice.choice([None, plain.cells[::-1]]), random_streams(dice, cells.shape[1]), random_tables(dice)
        tuned.continue_with(*stage)
        plain.continue_with(*stage)


def test_golden_hashes_in_another_process():
    assert_golden(PYTHONHASHSEED="1")


def test_golden_hashes_on_the_generic_cpu():
    assert_golden(PYTHONHASHSEED="2", NUMBA_CPU_NAME="generic")


@pytest.mark.long
def test_no_kernel_leaves_its_arrays():
    assert_golden(NUMBA_BOUNDSCHECK="1")


def test_tick_by_tick_equals_one_call():
    cases = [*map(random_case, range(30)), *((TABLES, cells, [pour]) for cells, pour in typical_pours(TABLES, 2))]
    for tables, cells, streams in cases:
        watched = Simulation(tables, cells, streams)
        while not watched.done:
            watched.step()
            watched.cells[:] = 0  # neither looking nor scribbling on the picture may matter
            watched.record()
        assert_same(watched, run(tables, cells, *streams))


def test_threads_can_share_tables():
    pours = list(typical_pours(TABLES, 4))
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda case: run(TABLES, *case), pours))
    for simulation, case in zip(together, pours, strict=True):
        assert_same(simulation, run(TABLES, *case))


def test_equals_the_reference_on_random_grids_and_chemistries():
    for seed in range(200):
        assert_equals_reference(seed)


@pytest.mark.long
def test_equals_the_reference_on_many_more():
    for seed in range(200, 4000):
        assert_equals_reference(seed)


def test_equals_the_reference_on_typical_pours_and_the_dense_scene():
    for cells, streams in [(dense_scene(FROZEN, 160), []), *((c, [pour]) for c, pour in typical_pours(TABLES, 15))]:
        plain = ReferenceSimulation(TABLES, cells, streams)
        plain.run()
        assert_same(run(TABLES, cells, *streams), plain)


@pytest.mark.parametrize("width", [254, 255, 700, MAX_WIDTH])
def test_equals_the_reference_however_many_words_make_a_row(width):
    for seed in range(6):
        dice = random.Random(seed)
        tables, cells = random_tables(dice), random_grid(dice, width, 10)
        plain = ReferenceSimulation(tables, cells)
        plain.run()
        assert_same(run(tables, cells), plain, seed)


def test_a_wider_beaker_is_refused():
    with pytest.raises(ValueError, match=f"at most {MAX_WIDTH} cells wide"):
        Simulation(TABLES, np.zeros((1, MAX_WIDTH + 1), np.uint8))


def test_lent_memory_carries_nothing_from_one_pour_to_the_next():
    memory = Memory(*empty().shape)
    for material, x in (("fire", 48), ("water", 20), ("lava", 50), ("fire", 48)):
        cells = empty()
        cells[100:], cells[90:100, 40:60] = (FROZEN.material_index[name] for name in ("oil", "ice"))
        lent, own = (Simulation(TABLES, cells, [stream(material, 90, x)], each) for each in (memory, None))
        lent.run()
        own.run()
        assert (lent.record(), lent.cells.tobytes()) == (own.record(), own.cells.tobytes())
