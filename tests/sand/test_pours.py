"""Streams, their arcs, and the stages of a pour."""

import random

import numpy as np
import pytest
from tests.sand.beakers import FROZEN, INDEX, TABLES, add_cup, census, empty, grid, inert, rewritten, run, stream
from tests.sand.specimens import furnished_beaker

from pour_decisions.sand.grid import bordered
from pour_decisions.sand.kernel.streams import trace_lane
from pour_decisions.sand.pour import Stream, longest_path, trace_arc
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.warmup import warm_up


def test_a_drop_lands_where_the_arc_ends():
    """A gas has not yet moved on the tick that it lands."""
    tables = rewritten(reactions=(), hydrogen={"sticky": True})
    for seed in range(100):
        dice = random.Random(seed)
        cells = run(tables, furnished_beaker(FROZEN, seed)).cells
        pour = stream("hydrogen", 1, dice.randrange(96), angle=dice.randint(-60, 60), width=1)
        x, y = trace_arc(cells, pour).points[-1]
        simulation = Simulation(tables, cells, [pour])
        simulation.step(len(trace_arc(cells, pour).points) // 3 + 1)
        assert np.argwhere(simulation.cells != cells).tolist() == [[y, x]], seed


def test_the_arc_names_what_it_hits():
    cells = add_cup(empty(), 30, 50, "glass", "oil")
    assert trace_arc(cells, stream("fire", 1, 40)).hit == (40, 52, INDEX["oil"])
    floor = trace_arc(cells, stream("fire", 1, 5))
    assert floor.hit is None and floor.points == [(5, y) for y in range(128)]
    assert trace_arc(grid("h h s"), stream("fire", 1, 0), FROZEN).hit == (0, 2, INDEX["sand"])
    assert trace_arc(grid("# ."), stream("fire", 1, 0)).hit == (0, 0, INDEX["wall"])


@pytest.mark.parametrize("angle", [1, 10, 35, 60])
def test_arcs_are_mirror_images_and_unbroken(angle):
    right, left = (trace_arc(empty(), stream("sand", 1, x, angle=a)).points for x, a in ((70, angle), (25, -angle)))
    assert [(95 - x, y) for x, y in right] == left
    assert (np.abs(np.diff(right, axis=0)).sum(axis=1) == 1).all()


def test_an_arc_reaches_under_a_shelf_and_banks_off_the_side():
    cells = empty()
    cells[40, 40:] = INDEX["glass"]
    assert trace_arc(cells, stream("sand", 1, 10, angle=30)).points[-1][0] > 45
    columns = [x for x, _ in trace_arc(empty(), stream("sand", 1, 80, angle=45)).points]
    assert max(columns) == 95 and columns[-1] < 60


@pytest.mark.parametrize("height", [1, 2, 15, 128, 1024])
def test_every_path_fits_its_buffer(height):
    cells, path = bordered(empty(1024, height)), np.empty(5000, np.int32)
    assert all(trace_lane(cells, 1026, 0, angle, path) <= longest_path(height) for angle in range(61))


@pytest.mark.parametrize("material", ["water", "fire", "ice"])
def test_the_stream_shows_unbroken_in_flight(material):
    simulation = Simulation(TABLES, empty(), [stream(material, 200, 40)])
    simulation.step(20)
    assert (simulation.cells[:60, 39:42] == INDEX[material]).all()
    assert not simulation.cells[70:].any() and simulation.poured == 42


def test_a_poured_solid_makes_a_heap():
    after = run(TABLES, empty(), stream("ice", 200, 48)).cells
    assert census(after[-16:]) == {"ice": 200}


def test_a_large_vial_widens_to_finish_in_time():
    simulation = run(TABLES, empty(), stream("water", 6000, 48))
    assert simulation.settled and census(simulation.cells) == {"water": 6000}


def test_streams_wait_for_their_delay():
    simulation = Simulation(TABLES, empty(), [stream("sand", 9, 10), stream("oil", 9, 80, delay=200)])
    simulation.step(200)
    assert census(simulation.cells) == {"sand": 9} and not simulation.done
    simulation.run()
    assert census(simulation.cells) == {"sand": 9, "oil": 9}


def test_the_beaker_is_copied():
    cells = grid("s .")
    run(TABLES, cells)
    assert cells.tolist() == grid("s .").tolist()


def test_a_further_stage_keeps_the_record_and_gets_a_fresh_budget():
    simulation = run(
        rewritten(physics={"max_ticks": 200}), add_cup(empty(), 30, 50, "glass", "oil"), stream("fire", 60, 40)
    )
    first = simulation.record()
    reordered = rewritten(reactions=FROZEN.reactions[::-1], physics={"max_ticks": 200})
    simulation.continue_with(add_cup(simulation.cells, 30, 50, "glass", "oil"), [stream("fire", 60, 40)], reordered)
    assert not simulation.done
    simulation.run()
    assert first.reactions == {"fire_oil": 160} and simulation.record().reactions == {"fire_oil": 320}
    assert simulation.settled and simulation.ticks > 200 and simulation.poured == 120
    assert simulation.record().families[0].first_tick == first.families[0].first_tick


def test_a_flipped_beaker_falls_again():
    simulation = run(inert(), grid(". . s"))
    simulation.continue_with(simulation.cells[::-1])
    simulation.run()
    assert simulation.cells.tolist() == grid(". . s").tolist() and simulation.ticks == 1


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: Stream(2, 10, 0, angle=61), "angle"),
        (lambda: Stream(2, -1, 0), "negative"),
        (lambda: Simulation(TABLES, empty(), [Stream(2, 1, 96)]), "column"),
        (lambda: trace_arc(empty(), Stream(2, 1, -1)), "column"),
        (lambda: Simulation(TABLES, empty(), [Stream(60, 1, 0)]), "no material 60"),
        (lambda: Simulation(TABLES, empty() + 200), "no material 200"),
        (lambda: Simulation(TABLES, empty().astype(int)), "uint8"),
        (lambda: Simulation(TABLES, empty()).continue_with(), "done"),
        (lambda: run(TABLES, empty()).continue_with(empty(3, 3)), "shape"),
    ],
)
def test_misuse_raises_before_the_kernel_runs(misuse, cause):
    with pytest.raises(ValueError, match=cause):
        misuse()


def test_warm_up_reports_progress_to_the_end():
    shares = []
    warm_up(shares.append)
    assert shares == sorted(shares) and shares[-1] == 1
