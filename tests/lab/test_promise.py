from tests.lab.kit import CONTENT, beaker_with, cup, in_round

from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.actions import Swap
from pour_decisions.lab.bots.landings import landings_of
from pour_decisions.lab.bots.promise import families_in_reach, promising_patches
from pour_decisions.lab.bots.search import Search
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Vial
from pour_decisions.sand.tables import Tables

TABLES, INDEX = Tables.build(CONTENT.chemistry), CONTENT.chemistry.material_index
ONE_CUP_OF_OIL = beaker_with(*cup("glass", "oil", 60, left=66, right=86))


def reach(poured, *present):
    return families_in_reach(TABLES, INDEX[poured], sum(1 << INDEX[name] for name in present))


def test_a_chain_reaches_what_only_its_products_react_with():
    assert reach("sand", "glass") == reach("water", "oil") == 0
    assert reach("water", "sodium", "oil") > reach("water", "sodium") > 0


def test_every_patch_is_given_once_and_the_fuel_comes_first():
    landings = landings_of(in_round(ONE_CUP_OF_OIL))
    given = list(promising_patches(landings, TABLES, "fire", RandomStream("a", "b")))
    assert sorted(given) == sorted(aims for _, aims in landings.patches)
    assert (INDEX["oil"], given[0]) in landings.patches


def test_a_vial_that_is_swapped_out_and_drawn_again_is_not_tried_again(monkeypatch):
    game = in_round(ONE_CUP_OF_OIL, deck=(Vial("fire", 100),) * 5 + (Vial("sludge", 20),) * 5)
    played = game.state.round
    played.hand, played.draw_pile = tuple(range(5)), tuple(range(5, 10))
    search, first_hand = Search(game, RandomStream("a", "b")), game.copy()
    best = search.explore(game, 6)
    game.apply(Swap(tuple(range(5))))
    assert search.explore(game, 6).vial.material == "sludge"
    monkeypatch.delattr(LabGame, "would_score")
    assert search.explore(first_hand, 6) == best
    assert search.best_of_each == {best.vial: best.score}
