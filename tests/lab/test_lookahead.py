from itertools import combinations
from statistics import mean

import pytest
from tests.lab.kit import OUT_OF_REACH, beaker_with, cup, in_round

from pour_decisions.core.game import ask_bot
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.actions import Pour, Swap
from pour_decisions.lab.bots.lines import best_line
from pour_decisions.lab.bots.lookahead import LookaheadBot
from pour_decisions.lab.bots.player import usual_thrift
from pour_decisions.lab.bots.prospects import expected_best, surplus_slots
from pour_decisions.lab.bots.search import Search
from pour_decisions.lab.state import Vial

FIRE, SLUDGE = Vial("fire", 100), Vial("sludge", 20)


@pytest.mark.parametrize("draws", [1, 2, 4, 9])
def test_the_expected_best_is_the_mean_over_every_draw(draws):
    pile = [0, 10, 10, 40, 70, 200]
    every_draw = combinations(pile, min(draws, len(pile)))
    assert expected_best(30, pile, draws) == pytest.approx(mean(max(30, *drawn) for drawn in every_draw))


def test_it_keeps_as_many_good_vials_as_it_has_pours_for():
    hand, pile = [5, 100, 90, 0, 80], [0, 10, 95]
    assert surplus_slots(hand, pile, pours_left=1) == (0, 2, 3, 4)
    assert surplus_slots(hand, pile, pours_left=4) == (0, 3)


@pytest.mark.parametrize(("in_hand", "in_pile", "choice"), [(SLUDGE, FIRE, Swap), (FIRE, SLUDGE, Pour)])
def test_it_spends_a_scarce_swap_only_if_the_pile_is_better_than_the_hand(in_hand, in_pile, choice):
    game = in_round(beaker_with(*cup("glass", "oil", 60, left=66, right=86)), deck=(in_hand,) * 5 + (in_pile,) * 5)
    played = game.state.round
    played.hand, played.draw_pile = tuple(range(5)), tuple(range(5, 10))
    played.swaps_left, played.pours_left, played.target = 1, 2, OUT_OF_REACH
    assert isinstance(ask_bot(LookaheadBot("seed"), game), choice)


def test_a_line_scores_what_its_pours_really_do():
    game = in_round(options={"beaker": "classic"})
    game.state.round.target, game.state.round.pours_left = OUT_OF_REACH, 3
    search = Search(game, random := RandomStream("a", "b"))
    search.explore(game, 8)
    line = best_line(game, search, 2, random, [])
    for trial in line.pours:
        game.apply(trial.pour(game))
    assert len(line.pours) == 3
    assert float(game.state.round.score) == line.score > 0


def test_interest_counts_for_less_as_the_run_ends():
    game, thrifts = in_round(), []
    for game.state.round_index in (0, 17, 23, 30):
        thrifts.append(usual_thrift(game))
    assert thrifts[0] > thrifts[1] > thrifts[2] == thrifts[3] == 1
