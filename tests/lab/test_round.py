from collections import Counter

import numpy as np
import pytest
from tests.lab.kit import CONTENT, beaker_with, count, cup, in_round, new_game, walls, win_round, with_catalysts

from pour_decisions.content.effects import changes_the_beaker
from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Collect, LeaveShop, MoveCatalyst, Pour, StartRound, Swap
from pour_decisions.lab.events import Drew
from pour_decisions.lab.state import Phase, Vial

EMPTY = beaker_with()


def test_a_round_opens_with_five_vials_four_pours_and_three_swaps():
    game = new_game()
    game.apply(StartRound())
    assert (len(game.hand), game.state.round.pours_left, game.state.round.swaps_left) == (5, 4, 3)
    assert not game.state.catalysts


def test_a_swap_redraws_only_the_chosen_vials():
    game = in_round()
    before, coming = game.state.round.hand, game.state.round.draw_pile
    assert game.apply(Swap((3, 1))) == [Drew((1, 3))]
    assert game.state.round.hand == (before[0], coming[0], before[2], coming[1], before[4])
    assert game.state.round.swaps_left == 2


def test_discards_return_when_the_pile_runs_out():
    game = in_round(deck=tuple(Vial("sand", amount) for amount in range(10, 17)))
    for _ in range(3):
        game.apply(Swap((0, 1, 2, 3, 4)))
        played = game.state.round
        assert len(played.hand) == 5
        assert Counter(played.hand + played.draw_pile + played.discards) == Counter(range(7))
    assert game.refusal(Swap((0,))) == "No swaps left"


def test_the_beaker_keeps_its_state_between_pours():
    game = in_round(EMPTY, ("sand", 150))
    game.apply(Pour(0, 20))
    game.apply(Pour(0, 70))
    assert count(game, "sand") == 300


def test_a_round_ends_on_reaching_the_target():
    game = in_round(beaker_with(*cup("glass", "oil", 60)), ("fire", 100))
    game.state.round.target = game.try_pour(Pour(0, 48)).score
    game.apply(Pour(0, 48))
    assert (game.phase, game.rounds, game.over) == (Phase.CASH_OUT, 1, False)


def test_a_round_is_lost_with_the_last_pour():
    game = in_round(EMPTY, ("sand", 10))
    for _ in range(4):
        assert not game.over
        game.apply(Pour(0, 48))
    assert (game.phase, game.rounds, game.over, game.won) == (Phase.DEFEAT, 1, True, False)
    assert game.legal_actions() == []


@pytest.mark.parametrize(("deck", "kept"), [("apprentice", False), ("geologist", True)])
def test_only_the_deck_that_says_so_keeps_its_beaker(deck, kept):
    game = in_round(EMPTY, ("sludge", 50), options={"deck": deck})
    win_round(game)
    for action in (Collect(), LeaveShop(), StartRound()):
        game.apply(action)
    assert count(game, "sludge") == 50 * kept


def test_a_once_a_round_effect_happens_once_each_round():
    content = with_catalysts(tip=[{"do": "money", "on": "scored", "value": 7, "once": True}])
    game = in_round(content=content, holding=["tip"], money=0)
    game.apply(Pour(0, 48))
    win_round(game)
    assert game.state.money == 7
    for action in (Collect(), LeaveShop()):
        game.apply(action)
    before = game.state.money
    win_round(game)
    assert game.state.money == before + 7


def test_the_boss_that_flips_gravity_spills_what_nothing_holds_back():
    beaker = beaker_with(("sand", 120, 128, 0, 30))
    game = in_round(beaker, ("sand", 5), round_index=2, bosses=("topsy_turvy",))
    game.apply(Pour(0, 80))
    assert count(game, "sand") == 0


def test_flipped_gravity_lifts_and_then_drops():
    content = with_catalysts(flipper=[{"do": "flip", "once": True}])
    game = in_round(beaker_with(("sand", 120, 128, 0, 30)), ("sand", 5), content=content, holding=["flipper"])
    run, sand = game.apply(Pour(0, 80))[0].again(), CONTENT.chemistry.material_index["sand"]
    highest = 128
    while not run.done:
        run.step()
        if run.upside_down:
            highest = min(highest, int(np.nonzero(run.cells == sand)[0].max()))
    assert highest < 20
    assert count(game, "sand") == count(run.cells[100:], "sand") == 245
    again = game.apply(Pour(0, 80))[0].again()
    again.run()
    assert not again.firings


def test_a_boss_rules_only_its_own_round():
    assert in_round(round_index=1, bosses=("locked_rack",)).state.round.swaps_left == 3
    assert in_round(round_index=2, bosses=("locked_rack",)).state.round.swaps_left == 0


def test_a_modifier_holds_only_for_its_own_vial():
    game = in_round(EMPTY, deck=(Vial("sand", 10, "gilded"), *(Vial("sand", 10),) * 4), money=0)
    game.apply(Pour([vial.modifier for vial in game.hand].index(None), 48))
    assert game.state.money == 0
    game.apply(Pour([vial.modifier for vial in game.hand].index("gilded"), 48))
    assert game.state.money > 0


BEAKER_CATALYSTS = [c.id for c in CONTENT.catalysts.values() if any(map(changes_the_beaker, c.effects))]


@pytest.mark.parametrize("catalyst", BEAKER_CATALYSTS)
def test_the_screens_playback_ends_where_the_rules_did(catalyst):
    game = in_round(seed=catalyst, holding=[catalyst], options={"beaker": "hourglass"}, round_index=9)
    shape = walls(game.state.round.beaker.cells)
    for x in (30, 60):
        poured = game.apply(Pour(0, x, 10))[0]
        run = poured.again()
        while not run.done:
            run.step(7)
        assert np.array_equal(run.cells, game.state.round.beaker.cells)
        assert run.record() == poured.record
        assert walls(run.cells) == shape


def test_an_angled_arc_lands_to_that_side():
    game = in_round(EMPTY)
    landings = [game.arcs(Pour(0, 48, angle))[0].points[-1][0] for angle in (-15, 0, 15)]
    assert landings[0] < landings[1] == 48 < landings[2]


def test_a_score_that_only_ties_wins():
    game = in_round(EMPTY, ("sand", 1))
    game.state.round.score = game.state.round.target = Score.of(500)
    game.apply(Pour(0, 48))
    assert game.phase == Phase.CASH_OUT


def test_a_bosss_wall_does_not_stay_in_a_kept_beaker():
    game = in_round(round_index=2, bosses=("bottleneck",), options={"deck": "geologist"})
    assert count(game, "wall")
    win_round(game)
    for action in (Collect(), LeaveShop(), StartRound()):
        game.apply(action)
    assert count(game, "wall") == 0


@pytest.mark.parametrize("bosses", [("wax_seal", "vitrifier"), ("vitrifier", "wax_seal")])
def test_a_second_boss_leaves_the_seal_one_that_melts(bosses):
    assert count(in_round(round_index=2, bosses=bosses).state.round.beaker.cells[:16], "glass") == 0


def test_a_muted_slot_cannot_be_dodged_in_the_round():
    game = in_round(round_index=2, bosses=("inhibitor",), holding=["bellows", "domino"])
    assert game.refusal(MoveCatalyst(0, 1)) == "The boss holds your catalysts in place"


def test_a_jolt_keeps_every_cell():
    content = with_catalysts(quake=[{"do": "jolt", "on": "pour", "of": "loose", "amount": 9}])
    game = in_round(beaker_with(*cup("glass", "oil", 60)), ("sludge", 1), content=content, holding=["quake"])
    oil = count(game, "oil")
    game.apply(Pour(0, 2))
    assert count(game, "oil") == oil > count(game.state.round.beaker.cells[:100], "oil")
