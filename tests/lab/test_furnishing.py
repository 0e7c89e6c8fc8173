from collections import Counter
from dataclasses import replace
from statistics import median

import numpy as np
import pytest
from tests.lab.round_survey import Survey, best

from pour_decisions.content.chemistry import AIR, WALL, load_chemistry
from pour_decisions.content.drawings import enlarge, paint, widen
from pour_decisions.content.layouts import HEADROOM, HEIGHT, WIDTH, Bays, Layouts, Piece, load_layouts
from pour_decisions.content.loading import load_content
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.bays import deal_bays
from pour_decisions.lab.furnishing import FEWEST_NEW_PIECES, empty_beaker, furnish
from pour_decisions.sand.pour import MAX_ANGLE, Stream, trace_arc
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables

CHEMISTRY = load_chemistry()
LAYOUTS = load_layouts(CHEMISTRY)
INDEX = CHEMISTRY.material_index
CONTENT = load_content()
VIALS = {name: CONTENT.vials[name].amount for name in CONTENT.decks["apprentice"].vials}
COLUMNS = range(3, WIDTH - 2, 6)

every_beaker = pytest.mark.parametrize("beaker_id", [beaker.id for beaker in LAYOUTS.beakers])


@pytest.fixture(scope="module")
def tables():
    return Tables.build(CHEMISTRY)


def furnished(seed, beaker_id="classic", ante=1, layouts=LAYOUTS, **options):
    return furnish(layouts, CHEMISTRY, beaker_id, ante, RandomStream(str(seed), "layout"), **options)


def poured(tables, cells, vial, x):
    simulation = Simulation(tables, cells, [Stream(INDEX[vial], VIALS[vial], x)])
    simulation.run()
    return simulation


def assert_at_rest(tables, cells):
    simulation = Simulation(tables, cells)
    simulation.run()
    assert simulation.record().reactions == {}
    assert simulation.settled
    assert np.array_equal(simulation.cells, cells)


def block(material, **fields):
    return Piece(id=material, grid="####\n####", parts={"#": material}, **fields)


@every_beaker
def test_a_furnished_beaker_is_at_rest_inside_its_walls(tables, beaker_id):
    shape = empty_beaker(LAYOUTS, CHEMISTRY, beaker_id)
    assert shape.max() <= WALL
    for seed in range(56):
        cells = furnished(seed, beaker_id, ante=1 + seed % 8, extra_pieces=seed % 7 - 3)
        assert (cells.shape, cells.dtype) == ((HEIGHT, WIDTH), np.uint8)
        assert np.array_equal(cells == WALL, shape == WALL)
        assert not cells[:HEADROOM].any()
        assert_at_rest(tables, cells)


@pytest.mark.parametrize("piece", LAYOUTS.pieces, ids=lambda piece: piece.id)
def test_the_stepper_agrees_with_the_lint_about_every_piece(tables, piece):
    random = RandomStream(piece.id, "parts")
    for recipe in piece.recipes * 8:
        materials = {symbol: random.choice(names) for symbol, names in recipe.items()}
        symbols = widen(enlarge(piece.rows, recipe, CHEMISTRY), random.between(0, piece.stretch))
        assert_at_rest(tables, np.pad(paint(symbols, materials, CHEMISTRY), 4))


def test_the_seed_alone_decides_the_layout():
    assert np.array_equal(furnished("a", ante=8), furnished("a", ante=8))
    assert len({furnished(seed).tobytes() for seed in range(50)}) == 50


@every_beaker
def test_each_extra_piece_makes_the_beaker_fuller(beaker_id):
    fullness = [
        np.mean([np.count_nonzero(furnished(seed, beaker_id, 1 + seed % 8, extra_pieces=extra)) for seed in range(24)])
        for extra in range(-3, 4)
    ]
    assert np.diff(fullness).min() > 25


def test_a_piece_waits_for_its_ante_and_then_is_sure_to_appear():
    layouts = replace(LAYOUTS, bays=Bays(), pieces=(block("wood", weight=1000), block("metal", ante=3, weight=1)))
    for seed in range(20):
        assert INDEX["metal"] not in furnished(seed, ante=2, layouts=layouts)
        assert INDEX["metal"] in furnished(seed, ante=3, layouts=layouts)


def test_a_staple_is_sure_to_appear():
    layouts = replace(LAYOUTS, bays=Bays(), pieces=(block("wood", weight=1000), block("metal", weight=1, staple=True)))
    assert all(INDEX["metal"] in furnished(seed, layouts=layouts) for seed in range(20))


def test_a_side_piece_touches_a_wall_on_either_side():
    layouts = replace(LAYOUTS, pieces=(block("metal", mount="side"),))
    columns = {x for seed in range(10) for x in furnished(seed, layouts=layouts).any(axis=0).nonzero()[0]}
    assert columns == {*range(8), *range(WIDTH - 8, WIDTH)}


def test_a_beaker_changes_what_appears():
    pieces = (block("wood"), block("metal"), Piece(id="either", grid="####", parts={"#": ["ice", "wax"]}))

    def amount(material, **changes):
        layouts = Layouts(pieces, (LAYOUTS.beakers[0].model_copy(update={"pieces": 2, **changes}),))
        return sum(np.count_nonzero(furnished(seed, layouts=layouts) == INDEX[material]) for seed in range(100))

    assert amount("wood", excludes=("wood",)) == 0
    assert amount("wood", favours=("wood",)) > 1.2 * amount("wood")
    assert amount("ice", stocks=("ice",)) > 1.2 * amount("ice")


def test_each_bay_keeps_to_its_own_palette():
    pieces = (block("wood"), Piece(id="either", grid="####\n####", parts={"#": ["ice", "wax"]}), block("glass"))
    layouts = replace(LAYOUTS, pieces=pieces, bays=Bays(count=3, palettes=(("wood",), ("ice",), ("wax",))))
    orders = set()
    for seed in range(30):
        thirds = np.hsplit(furnished(seed, layouts=layouts, extra_pieces=16), 3)
        held = [{name for name in ("wood", "ice", "wax") if INDEX[name] in third} for third in thirds]
        assert [len(names) for names in held] == [1, 1, 1]
        orders.add(tuple(names.pop() for names in held))
    assert all(len(set(order)) == 3 for order in orders) and len(orders) == 6


def test_palettes_widen_with_the_ante():
    rules = Bays(count=2, palettes=(("wood", "oil"), ("ice", "water")), extras=(0, 1, 2))
    dealt = [deal_bays(rules, LAYOUTS.beakers[0], ante, RandomStream("a", "layout")) for ante in (1, 2, 3, 20)]
    assert [[len(bay.banned) for bay in bays] for bays in dealt] == [[2, 2], [1, 1], [0, 0], [0, 0]]


def test_only_an_angled_pour_reaches_into_the_alcove():
    pieces = tuple(piece for piece in LAYOUTS.pieces if piece.id == "alcove")
    layouts = Layouts(pieces, (LAYOUTS.beakers[0].model_copy(update={"pieces": 1}),))

    def reaches(cells, angles):
        hits = [trace_arc(cells, Stream(INDEX["fire"], 1, x, angle)).hit for x in range(2, 94) for angle in angles]
        return any(hit and CHEMISTRY.materials[hit[2]].phase == "liquid" for hit in hits)

    for seed in range(4):
        cells = furnished(seed, layouts=layouts)
        assert not reaches(cells, [0])
        assert reaches(cells, [-MAX_ANGLE, -MAX_ANGLE // 2, MAX_ANGLE // 2, MAX_ANGLE])


def test_a_kept_beaker_with_room_loses_nothing(tables):
    for seed in range(10):
        kept = furnished(seed)
        kept[:-20] = AIR
        before = kept.copy()
        cells = furnished(f"next {seed}", keep=kept)
        assert np.array_equal(kept, before)
        assert np.array_equal(cells[kept != AIR], kept[kept != AIR])
        assert np.count_nonzero(cells) > np.count_nonzero(kept) + 100 * FEWEST_NEW_PIECES
        assert_at_rest(tables, cells)


@every_beaker
def test_a_brimming_beaker_is_skimmed_from_the_top(beaker_id):
    shape = empty_beaker(LAYOUTS, CHEMISTRY, beaker_id)
    kept = np.where(shape == WALL, shape, np.uint8(INDEX["rust"]))
    cells = furnished(0, beaker_id, keep=kept)
    assert np.array_equal(cells == WALL, shape == WALL)
    assert np.array_equal(cells[-40:], kept[-40:])
    assert not cells[:HEADROOM].any()
    assert np.count_nonzero((cells != AIR) & (cells != kept)) > 100 * FEWEST_NEW_PIECES


@every_beaker
def test_a_kept_beaker_can_be_scored_in_for_a_whole_run(tables, beaker_id):
    random, cells = RandomStream(beaker_id, "pours"), None
    for round_number in range(24):
        cells = furnished(round_number, beaker_id, 1 + round_number // 3, keep=cells)
        assert not cells[:HEADROOM].any()
        assert any(len(poured(tables, cells, "lava", x).record().families) >= 2 for x in COLUMNS)
        for _ in range(4):
            cells = poured(tables, cells, random.choice(list(VIALS)), random.between(2, 93)).cells


@every_beaker
def test_aiming_is_a_skill_and_pours_come_to_rest(beaker_id):
    survey = Survey(CONTENT, beaker_id)
    firsts = [survey.first_pour(seed) for seed in range(8)]
    sweeps = [survey.sweep(survey.furnished(seed), first.vial) for seed, first in enumerate(firsts)]
    assert all(first.score > 0 for first in firsts)
    assert sum(first.score for first in firsts) >= 2 * sum(np.mean([t.score for t in sweep]) for sweep in sweeps)
    assert np.mean([not record.settled for record in survey.records]) < 0.02


@pytest.mark.parametrize(("ante", "fewest", "most"), [(1, 3, 4), (8, 4, 6)])
def test_a_best_pour_is_a_short_chain_and_not_a_soup(ante, fewest, most):
    survey = Survey(CONTENT, ante=ante)
    records = [survey.first_pour(seed).record for seed in range(40)]
    assert fewest <= median(len(record.families) for record in records) <= most
    assert np.mean([len(record.families) >= 7 for record in records]) <= 0.25
    assert np.mean([record.depth >= 3 for record in records]) >= 0.25
    if ante == 1:
        assert max(Counter(family.family for record in records for family in record.families).values()) <= 0.7 * 40


def test_no_starting_vial_dwarfs_another():
    survey = Survey(CONTENT)
    scores = [median(best(survey.sweep(survey.furnished(seed), vial)).score for seed in range(16)) for vial in VIALS]
    assert max(scores) <= 4 * min(scores)


@pytest.mark.long
def test_every_reaction_occurs_in_a_first_pour():
    unseen = {reaction.id for reaction in CHEMISTRY.reactions}
    for seed in range(200):
        survey = Survey(CONTENT, LAYOUTS.beakers[seed // 8 % 8].id, ante=8 - seed % 8)
        for vial in CONTENT.vials:
            unseen.difference_update(*(trial.record.reactions for trial in survey.sweep(survey.furnished(seed), vial)))
        if not unseen:
            break
    assert not unseen
