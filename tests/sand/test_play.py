"""The shipped chemistry behaves as a player expects."""

import statistics

import pytest
from tests.sand.beakers import add_cup, empty, run

from pour_decisions.cli.bench import lab_deals
from pour_decisions.content.chemistry import load_chemistry
from pour_decisions.content.loading import load_content
from pour_decisions.sand.bench import each_pour, run_bench
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables

CHEMISTRY = load_chemistry()
TABLES = Tables.build(CHEMISTRY)
INDEX = CHEMISTRY.material_index


def cup_of(cup, contents):
    return add_cup(empty(), 36, 50, cup, contents, INDEX)


def count(simulation, material):
    return int((simulation.cells == INDEX[material]).sum())


@pytest.mark.parametrize("x", range(39, 57, 3))
def test_a_little_fire_burns_a_whole_cup_of_oil_slowly_enough_to_watch(x):
    simulation = Simulation(TABLES, cup_of("glass", "oil"), [Stream(INDEX["fire"], 10, x)])
    simulation.step(50)
    assert count(simulation, "oil") > 40
    simulation.run()
    assert count(simulation, "oil") == 0


def test_a_wooden_cup_burns_through_and_spills():
    cells = cup_of("wood", "sand")
    cells[-10:] = INDEX["water"]
    simulation = run(TABLES, cells, Stream(INDEX["fire"], 100, 36))
    assert count(simulation, "wood") == 0 and simulation.record().chain == ("burn", "soak")


@pytest.mark.parametrize("y", range(20, 30, 3))
def test_a_thin_fuse_carries_fire_to_gunpowder_which_breaks_its_cup(y):
    cells = cup_of("glass", "gunpowder")
    cells[y, 2:48] = cells[y:53, 47] = INDEX["fuse"]
    simulation = run(TABLES, cells, Stream(INDEX["fire"], 6, 3))
    assert simulation.record().chain[:2] == ("burn", "blast")
    assert count(simulation, "fuse") == 0 and count(simulation, "glass") < 44


@pytest.mark.parametrize(
    ("held", "poured", "made"), [("sand", "water", "mud"), ("water", "sand", "mud"), ("salt", "water", "brine")]
)
def test_mixing_goes_deeper_than_a_crust(held, poured, made):
    assert count(run(TABLES, cup_of("glass", held), Stream(INDEX[poured], 200, 48)), made) > 120


@pytest.mark.parametrize("other", ["water", "sand"])
def test_oil_mixes_with_neither_water_nor_sand(other):
    assert run(TABLES, cup_of("glass", other), Stream(INDEX["oil"], 200, 48)).record().reactions == {}


@pytest.mark.parametrize("reaction", CHEMISTRY.reactions, ids=lambda reaction: reaction.id)
def test_every_reaction_happens_when_one_side_is_poured_on_the_other(reaction):
    def happens(poured, held):
        cells = empty(9, 30)
        cells[-6:] = INDEX[held]
        return reaction.id in run(TABLES, cells, Stream(INDEX[poured], 40, 4)).record().reactions

    assert happens(reaction.a, reaction.b) or happens(reaction.b, reaction.a)


def test_pours_come_to_rest_in_a_watchable_time():
    """Law 3."""
    pours = [run(TABLES, cells, *streams) for cells, streams in each_pour(TABLES, lab_deals(load_content()))]
    assert sum(not pour.settled for pour in pours) < 0.02 * len(pours)
    assert 100 <= statistics.median(pour.ticks for pour in pours) <= 350
    mortal = [INDEX[material.id] for material in CHEMISTRY.materials if material.lifetime]
    assert not any((pour.cells == material).any() for pour in pours if pour.settled for material in mortal)


def test_the_benchmark_reports_its_figures():
    figures = run_bench(TABLES, lab_deals(load_content()), rounds=1, repeats=1, dense_side=64)
    assert all(figures[name] > 0 for name in ("pour_ms", "pour_speedup", "dense_speedup"))
