"""Laws 2 to 6: conservation, rest, walls, symmetry and levels."""

import random
from collections import Counter

import numpy as np
import pytest
from tests.sand.beakers import (
    FROZEN,
    INDEX,
    TABLES,
    census,
    empty,
    grid,
    inert,
    random_grid,
    random_streams,
    rewritten,
    run,
    stream,
)

from pour_decisions.sand.simulation import Simulation

SEALED = inert(lid=True, max_ticks=5000)
POURABLE = [material.id for material in FROZEN.materials[2:]]
WALL, WATER, OIL = INDEX["wall"], INDEX["water"], INDEX["oil"]


def test_counts_are_kept_and_any_grid_comes_to_rest():
    for seed in range(250):
        dice = random.Random(seed)
        cells = random_grid(dice)
        streams = random_streams(dice, cells.shape[1])[:1]
        simulation = run(SEALED, cells, *streams)
        added = Counter({FROZEN.materials[pour.material].id: simulation.poured for pour in streams})
        assert census(simulation.cells) == census(cells) + added, seed
        assert simulation.settled, seed


def test_what_vents_or_drains_is_counted():
    tables = inert(drain=True)
    for seed in range(60):
        cells = random_grid(random.Random(seed))
        simulation = run(tables, cells)
        assert census(simulation.cells) + Counter(simulation.record().vented) == census(cells), seed


def test_rest_is_rest():
    for seed in range(100):
        first = run(TABLES, random_grid(random.Random(seed)))
        if first.settled:
            again = run(TABLES, first.cells)
            assert again.ticks == 0 and np.array_equal(again.cells, first.cells), seed


@pytest.mark.parametrize("material", POURABLE)
@pytest.mark.parametrize("angle", [0, -60])
def test_the_whole_vial_is_poured(material, angle):
    """The heap soon reaches the spout, and gas fills the top."""
    simulation = run(SEALED, empty(30, 10), stream(material, 280, 2, angle=angle))
    assert census(simulation.cells) == {material: 280}
    assert simulation.poured == 280 and simulation.settled


@pytest.mark.parametrize("material", ["sand", "water", "hydrogen", "ice"])
def test_a_full_beaker_ends_the_pour(material):
    simulation = run(SEALED, empty(6, 5), stream(material, 100, 2))
    assert census(simulation.cells) == {material: 30}
    assert simulation.poured == 30 and simulation.settled


def test_steam_does_not_plug_the_spout():
    cells = empty(5, 60)
    cells[-10:] = INDEX["lava"]
    assert run(TABLES, cells, stream("water", 150, 2)).poured == 150


def test_drops_in_flight_land_at_the_cap():
    simulation = run(inert(max_ticks=10), empty(), stream("sand", 200, 40))
    assert (simulation.ticks, simulation.done, simulation.settled) == (10, True, False)
    assert census(simulation.cells) == {"sand": simulation.poured} and 0 < simulation.poured < 200


def _diamond(side):
    y, x = np.indices((side, side))
    return abs(x - side // 2) + abs(y - side // 2)


@pytest.mark.parametrize("tables", [TABLES, SEALED], ids=["reacting", "inert"])
def test_nothing_leaves_a_diagonal_wall(tables):
    distance = _diamond(31)
    for seed in range(80):
        cells = random_grid(random.Random(seed), 31, 31, materials=range(2, len(INDEX)))
        cells[distance == 12] = WALL
        cells[distance > 12] = 0
        simulation = Simulation(tables, cells)
        while not simulation.done:
            simulation.step()
            assert np.array_equal(simulation.cells[distance >= 12], cells[distance >= 12]), seed


def test_nothing_enters_a_diagonal_wall():
    distance = _diamond(31)
    for seed in range(80):
        dice = random.Random(seed)
        cells = random_grid(dice, 31, 31)
        cells[distance == 9] = WALL
        cells[distance < 9] = 0
        simulation = Simulation(TABLES, cells, random_streams(dice, 31))
        while not simulation.done:
            simulation.step()
            assert np.array_equal(simulation.cells[distance <= 9], cells[distance <= 9]), seed


@pytest.mark.parametrize("drop", range(1, 8))
def test_a_fast_fall_stops_at_a_thin_shelf(drop):
    cells = empty(1, 12)
    cells[0], cells[drop] = INDEX["sand"], WALL
    assert run(SEALED, cells).cells[drop - 1, 0] == INDEX["sand"]


def _imbalances(tables, material, ground, ticks):
    """(left - right) / (left + right) for centred pours of 200 cells, in twelve sizes of beaker."""
    for size in range(12):
        centre = 31 + 3 * size
        cells = empty(2 * centre + 1, 230 + size)
        if ground != "floor":
            cells[220:, centre] = WALL
        for depth in range(12 if ground == "peak" else 0):
            cells[210 + depth, centre - depth : centre + depth + 1] = WALL
        simulation = Simulation(tables, cells, [stream(material, 200, centre)])
        simulation.step(ticks)
        left, right = (
            census(half)[material] for half in (simulation.cells[:, :centre], simulation.cells[:, centre + 1 :])
        )
        yield (left - right) / (left + right)


@pytest.mark.parametrize("ground", ["floor", "ridge", "peak"])
@pytest.mark.parametrize("material", ["sand", "water"])
def test_a_centred_pour_splits_evenly(material, ground):
    assert max(map(abs, _imbalances(SEALED, material, ground, 3000))) <= 0.02


@pytest.mark.parametrize("ground", ["floor", "ridge", "peak"])
@pytest.mark.parametrize("material", ["hydrogen", "steam"])
def test_a_centred_gas_splits_evenly(material, ground):
    """It is counted in mid-air, once the last of it has left the ground."""
    assert max(map(abs, _imbalances(rewritten(steam={"lifetime": 250}), material, ground, 250))) <= 0.05


@pytest.mark.parametrize("material", ["sand", "water", "hydrogen"])
def test_a_block_spreads_evenly(material):
    cells = empty(96, 60)
    cells[20:40, 38:58] = INDEX[material]
    cells[45:, 47:49] = cells[:15, 47:49] = WALL
    after = run(SEALED, cells).cells
    left, right = census(after[:, :48])[material], census(after[:, 48:])[material]
    assert abs(left - right) <= 0.05 * 400, (left, right)


def _tops(cells, materials):
    wet = np.isin(cells, materials)
    return wet.argmax(axis=0)[wet.any(axis=0)]


@pytest.mark.parametrize("width", [5, 17, 96, 400])
def test_a_liquid_levels(width):
    after = run(inert(), empty(width, 80), stream("water", width * 3 + 2, 0)).cells
    assert len(_tops(after, WATER)) == width and np.ptp(_tops(after, WATER)) <= 1


def test_connected_vessels_level():
    for seed in range(60):
        dice = random.Random(seed)
        cells = empty(dice.randint(12, 96), 64)
        for x in dice.sample(range(2, cells.shape[1] - 2, 2), dice.randint(1, 3)):
            cells[: -dice.randint(1, 3), x : x + dice.choice([1, 1, 2])] = WALL
        cells[:, :2] = WATER
        cells[-4:][cells[-4:] == 0] = WATER if seed % 2 else 0
        simulation = run(inert(), cells, stream("water", 4 * cells.shape[1], 0, width=1))
        open_columns = simulation.cells[:, cells[0] != WALL]
        assert simulation.settled, seed
        assert np.ptp((open_columns == WATER).sum(axis=0)) <= 1, seed


def test_vessels_level_under_a_film_of_oil():
    cells = empty(21, 40)
    cells[:-2, 10] = WALL
    cells[5:, :10] = cells[-4:, 11:] = cells[-2:, 10] = WATER
    cells[-6:-4, 11:] = OIL
    after = run(SEALED, cells).cells
    assert np.ptp(_tops(after[:, cells[0] != WALL], [WATER, OIL])) <= 1
    assert census(after[:, 11:])["oil"] == 20


def test_separate_vessels_keep_their_levels():
    cells = grid("~~#.. ~~#.. ~~#.. ~~#~~")
    assert np.array_equal(run(SEALED, cells).cells, cells)


@pytest.mark.parametrize("phase", ["liquid", "gas"])
def test_fluids_layer_by_density(phase):
    fluids = [n for n, material in enumerate(FROZEN.materials) if material.phase == phase]
    density = np.array([material.density for material in FROZEN.materials])
    for seed in range(25):
        dice = random.Random(seed)
        mixture = [fluid for fluid in dice.sample(fluids, 3) for _ in range(30 * 4)] + [0] * 60
        dice.shuffle(mixture)
        after = run(SEALED, np.array(mixture, np.uint8).reshape(-1, 30)).cells
        assert (after == after[:, :1]).all(), seed
        assert (np.diff(density[after[:, 0]]) >= 0).all(), seed


def test_falling_sand_lifts_water_one_row_a_tick():
    cells = np.full((60, 1), INDEX["sand"], np.uint8)
    cells[-1] = WATER
    simulation = Simulation(SEALED, cells)
    simulation.step(5)
    assert simulation.cells[54, 0] == WATER
