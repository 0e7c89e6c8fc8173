from dataclasses import replace
from itertools import pairwise

import pytest
from tests.shrine.run_kit import (
    ASLEEP,
    CONTENT,
    EAST,
    MODE,
    RULES,
    WEST,
    assert_refused,
    fight,
    flat_game,
    mode_with,
    rich_game,
    standing,
    work,
)

from pour_decisions.shrine import build_actions as build
from pour_decisions.shrine.actions import StartDefence
from pour_decisions.shrine.battle.kernel.units import DIRECTIONS, SIZE
from pour_decisions.shrine.build_actions import Undo, Work
from pour_decisions.shrine.geometry import beside, direction_of, line, outline, square, squared_distance
from pour_decisions.shrine.state import Building

WALL, TOWER = CONTENT.buildings["wall"], CONTENT.buildings["tower"]


@pytest.mark.parametrize("seed", "ABCDEF")
def test_a_field_has_gentle_hills_a_level_clearing_ponds_and_nests_on_every_side(seed):
    game = MODE.new_game(seed)
    state, tiles = game.state, square(0, 0, SIZE)
    assert len(set(map(state.height, tiles))) >= 6
    assert all(abs(state.height(tile) - state.height(near)) <= 1 for tile in tiles[::3] for near in beside(tile))
    assert set(map(state.height, square(30, 30, 5))) == {RULES.field.clearing_height}
    assert state.springs and all(game.ground().materials[y * SIZE + x] for x, y in state.springs)
    assert {direction_of(nest.tile, game.home) for nest in state.nests[:4]} == set(DIRECTIONS)
    assert all(squared_distance(nest.tile, game.home) >= RULES.nests.distance**2 for nest in state.nests)


def test_the_seed_decides_the_field():
    first, again, other = (MODE.new_game(seed).state for seed in ("one", " ONE ", "two"))
    assert first == again
    assert first.heights != other.heights and first.nests != other.nests


def test_a_dragged_line_has_no_diagonal_gap():
    for end in square(1, 1, 9):
        tiles = line((5, 5), end)
        assert tiles[-1] == end and all(squared_distance(a, b) == 1 for a, b in pairwise(tiles))
    assert len(outline((4, 4), (0, 0))) == 16


def test_a_drag_skips_what_it_cannot_do_and_stops_when_labour_runs_out_as_its_preview_says():
    game = flat_game(labour=3 * WALL.cost + 1)
    before, tiles = game.hash(), [(64, 32), (28, 32), *line((30, 32), (36, 32)), (30, 32)]
    quote = game.quote("wall", tiles)
    assert game.hash() == before
    assert [entry.reason for entry in quote.tiles] == [
        *("That is off the field", "Too near a nest", None),
        *["A building is in the way"] * 3,
        *(None, None, "Not enough labour"),
    ]
    (event,) = work(game, "wall", *tiles)
    assert list(event.tiles) == list(quote.done) == standing(game, "wall") == [(30, 32), (34, 32), (35, 32)]
    assert (event.cost, quote.cost, game.state.labour) == (3 * WALL.cost, 3 * WALL.cost, 1)
    assert_refused(game, Work("wall", ((31, 31), (40, 40))), "Not enough labour")


@pytest.mark.parametrize("tool", ["wall", "gate", "tower", "shrine", "raise", "lower"])
def test_nothing_is_built_or_dug_near_a_nest_even_a_sleeping_one_until_it_is_sealed(tool):
    game = rich_game(nests=(WEST, ASLEEP), round=8, seals=1)
    edge = (ASLEEP.x + RULES.nests.no_building_radius, ASLEEP.y)
    assert game.refusal(Work(tool, ((edge[0] + 1, edge[1]),))) is None
    assert_refused(game, Work(tool, (edge,)), "Too near a nest")
    game.apply(build.SealNest(1))
    assert work(game, tool, edge)[0].tiles == (edge,)


def test_a_gate_or_tower_replaces_walls_and_a_wall_does_not_replace_a_tower():
    game = rich_game()
    work(game, "wall", *line((40, 40), (44, 40)))
    work(game, "gate", (44, 40))
    work(game, "tower", (40, 40), (41, 40))
    assert [standing(game, kind) for kind in ("tower", "wall", "gate")] == [
        [(40, 40)],
        [(42, 40), (43, 40)],
        [(44, 40)],
    ]
    assert_refused(game, Work("wall", ((41, 41),)), "in the way")


def test_ground_moves_one_step_between_its_limits_and_not_under_a_building():
    game = rich_game()
    for _ in range(5):
        work(game, "raise", (40, 40))
    for _ in range(2):
        work(game, "lower", (45, 40))
    assert (game.state.height((40, 40)), game.state.height((45, 40))) == (7, 0)
    assert game.state.labour == 5000 - 5 * RULES.works.raise_cost - 2 * RULES.works.lower_cost
    assert_refused(game, Work("raise", ((40, 40),)), "no higher")
    assert_refused(game, Work("lower", ((45, 40),)), "no lower")
    assert_refused(game, Work("raise", ((32, 32),)), "in the way")
    assert_refused(game, Work("tower", ((40, 40),)), "uneven")


def test_a_ditch_that_joins_a_pond_fills_and_raising_the_spring_floods_nothing():
    game, ditch = rich_game(springs=((40, 40),)), line((40, 40), (50, 40))
    for _ in range(2):
        work(game, "lower", *ditch, (52, 40))
    assert [index for index, material in enumerate(game.ground().materials) if material] == [
        y * SIZE + x for x, y in ditch
    ]
    for _ in range(2):
        work(game, "raise", (40, 40))
    assert not any(game.ground().materials)


def test_a_repair_costs_by_the_damage_and_a_ruin_costs_the_whole_price():
    game = rich_game(ruins=(Building("wall", 45, 40),))
    game.state.buildings += (Building("tower", 40, 40, TOWER.health // 2),)
    mending = -(-TOWER.cost * RULES.works.repair_percent // 200)
    assert [entry.cost for entry in game.quote("repair", square(40, 40, 2)).tiles] == [mending, 0, 0, 0]
    assert work(game, "repair", *game.needing_repair())[0].cost == mending + WALL.cost
    assert (standing(game, "wall"), game.state.ruins, game.needing_repair()) == ([(45, 40)], (), ())


def test_demolishing_is_free_returns_nothing_and_spares_the_shrine():
    game = rich_game(ruins=(Building("wall", 45, 40),))
    work(game, "tower", (40, 40))
    work(game, "demolish", (41, 41), (45, 40))
    assert (standing(game, "tower"), game.state.ruins, game.state.labour) == ([], (), 5000 - TOWER.cost)
    assert_refused(game, Work("demolish", ((32, 32),)), "only be moved")


def test_a_new_shrine_moves_the_base_with_its_damage():
    game = rich_game(buildings=(Building("shrine", 31, 31, 70),))
    work(game, "shrine", (32, 31), (50, 50))
    assert game.state.buildings == (Building("shrine", 32, 31, 70),)
    work(game, "shrine", (10, 31))
    assert (game.home, game.attacks()[0].direction) == ((11, 32), "east")


def test_builder_skills_cut_prices_and_open_traps():
    plain, skilled = rich_game(), rich_game(skills=("thrift", "earth_mover", "powder_traps"))
    assert_refused(plain, Work("trap", ((40, 40),)), "builder's skill")
    for tool, tile in (("tower", (40, 40)), ("lower", (45, 45))):
        assert 0 < work(skilled, tool, tile)[0].cost < work(plain, tool, tile)[0].cost
    work(skilled, "trap", (50, 50))
    assert standing(skilled, "trap") == [(50, 50)]


@pytest.mark.parametrize("left", [0, 17])
def test_labour_refills_to_its_cap_whatever_was_left(left):
    game = flat_game(mode_with(imp=1), labour=left)
    fight(game)
    assert game.state.labour == game.labour_cap > flat_game().labour_cap


def test_undo_takes_back_every_kind_of_action_even_after_a_save():
    game = rich_game(nests=(WEST, EAST), seals=1, ruins=(Building("wall", 45, 40), Building("gate", 46, 40)))
    actions = [
        *(Work("wall", tuple(line((40, 40), (45, 40)))), Work("tower", ((40, 40),)), Work("repair", ((46, 40),))),
        *(Work("raise", ((50, 50), (51, 50))), Work("demolish", ((43, 40),)), Work("shrine", ((35, 20),))),
        *(build.SealNest(0), build.Weaken("east", 2), build.HireSquad("bow"), build.PostSquad(0, 44, 41)),
        *(build.RefitSquad(0, "spear"), build.SetFallBack(0, False, 5), build.DismissSquad(0)),
        *(build.HireEscort("bow"), build.DismissEscort(0)),
    ]
    hashes = []
    for action in actions:
        hashes.append(game.hash())
        assert MODE.parse_action(str(action).upper()) == action
        game.apply(action)
    game = MODE.restore(game.snapshot())
    for earlier in reversed(hashes):
        game.apply(Undo())
        assert game.hash() == earlier
    assert_refused(game, Undo(), "nothing to undo")


def test_undo_and_building_end_with_the_build_phase():
    game = flat_game(mode_with(imp=1))
    work(game, "wall", (40, 40))
    during = game.copy()
    during.apply(StartDefence())
    assert_refused(during, Work("wall", ((41, 40),)), "cannot be done now")
    fight(game)
    assert_refused(game, Undo(), "nothing to undo")


def test_an_undo_that_an_edit_has_overtaken_is_refused():
    game = rich_game()
    work(game, "wall", (40, 40))
    work(game, "demolish", (40, 40))
    game.state.buildings += (Building("tower", 40, 40),)
    assert_refused(game, Undo(), "no longer")


def test_the_town_grows_on_cleared_ground_and_raises_both_caps():
    game = flat_game(mode_with(imp=1), nests=(WEST, EAST), seals=1)
    before = (game.residents, game.labour_cap, game.spirit_cap)
    unsealed = game.copy()
    game.apply(build.SealNest(1))
    for each in (game, unsealed):
        fight(each)
    after = [(each.residents, each.labour_cap, each.spirit_cap) for each in (unsealed, game)]
    assert all(a < b < c for a, b, c in zip(before, *after, strict=True))
    assert any(squared_distance(house, EAST.tile) <= RULES.town.radius**2 for house in game.houses())
    assert all(squared_distance(house, WEST.tile) > RULES.town.fear_radius**2 for house in game.houses())


def test_a_district_stops_growing_at_its_limit():
    game = flat_game(mode_with(imp=1))
    game.state.town = (replace(game.state.town[0], houses=RULES.town.most_houses - 1),)
    fight(game)
    assert len(game.houses()) == RULES.town.most_houses


def test_a_house_never_blocks_building_and_moves_with_its_residents():
    game = flat_game()
    homes, residents = game.houses(), game.residents
    assert list(work(game, "wall", *homes)[0].tiles) == homes
    assert len(game.houses()) == len(homes) and not set(game.houses()) & set(homes)
    assert game.residents == residents
