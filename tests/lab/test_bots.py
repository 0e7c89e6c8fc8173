import math
from statistics import mean

import pytest
from tests.lab import search_audit
from tests.lab.kit import CONTENT, beaker_with, cup, in_round, new_game, with_catalysts

from pour_decisions.core.game import ask_bot, play_out
from pour_decisions.core.randomness import RandomStream
from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Buy, LeaveShop, Pour, Reroll, Sell, Swap
from pour_decisions.lab.bots.landings import landings_of
from pour_decisions.lab.bots.search import Search
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.mode import BOTS
from pour_decisions.lab.pour_results import run_to_rest
from pour_decisions.lab.pour_run import PourPlan, PourRun
from pour_decisions.lab.state import Offer, OwnedCatalyst, Phase, Shop, Vial

THINKERS = ["casual", "greedy", "lookahead"]
ONE_CUP_OF_OIL = beaker_with(*cup("glass", "oil", 60, left=66, right=86))


@pytest.mark.parametrize("beaker", CONTENT.beakers)
def test_landings_agree_with_the_arc_that_a_player_sees(beaker):
    game = in_round(options={"beaker": beaker})
    landings = landings_of(game)
    patches = landings.patches
    assert sum(len(aims) for _, aims in patches) == len(game.columns) * len(game.angles)
    for material, aims in patches:
        if CONTENT.chemistry.materials[material].phase != "gas":
            hit = game.arcs(Pour(0, *landings.aims[aims[0]]))[0].hit
            assert (hit[2] if hit else 0) == material


@pytest.mark.parametrize("name", THINKERS)
def test_it_finds_the_one_pour_that_scores(name):
    game = in_round(ONE_CUP_OF_OIL, deck=(*(Vial("sludge", 20),) * 4, Vial("fire", 100)))
    game.state.round.swaps_left = 0
    assert game.try_pour(ask_bot(BOTS[name]("seed"), game)).score


@pytest.mark.parametrize("name", THINKERS)
def test_it_swaps_a_useless_hand(name):
    game = in_round(ONE_CUP_OF_OIL, deck=tuple(Vial("sludge", amount) for amount in range(20, 30)))
    assert isinstance(ask_bot(BOTS[name]("seed"), game), Swap)


def test_casual_never_asks_what_a_pour_would_score(monkeypatch):
    monkeypatch.delattr(LabGame, "try_pour")
    monkeypatch.delattr(LabGame, "would_score")
    game, bot = in_round(), BOTS["casual"]("seed")
    while not game.over:
        game.apply(ask_bot(bot, game))
    assert game.state.round.score


def test_the_search_stops_at_a_pour_that_is_enough():
    game = in_round(ONE_CUP_OF_OIL, ("fire", 100))
    tried = []
    for enough in (math.inf, game.would_score(Pour(0, 76)) / 2):
        search = Search(game, RandomStream("seed", "search"), enough)
        search.explore(game, 15)
        search.climb(game, 30)
        tried.append(len(search.ranked))
    assert tried[1] < 15 < tried[0]


def bot_in_shop(name, content, offers, holding=()):
    game, bot = new_game(content=content), BOTS[name]("seed")
    game.state.catalysts = tuple(OwnedCatalyst(held, 4) for held in holding)
    for _ in play_out(bot, game):
        if game.phase == Phase.POURING:
            game.state.round.target = Score.of(1)
        if game.phase == Phase.SHOP:
            break
    game.state.money = 9
    game.state.shop = Shop(tuple(Offer("catalyst", offer) for offer in offers))
    return game, bot


UNHEARD_OF = with_catalysts(
    dud=[{"do": "chips", "value": 500, "if": "depth > 50"}],
    gem=[{"do": "xmult", "value": 5}],
    **{f"filler{n}": [{"do": "mult", "value": 3}] for n in range(4)},
)


@pytest.mark.parametrize("name", THINKERS)
def test_it_values_a_catalyst_that_it_has_never_heard_of(name):
    game, bot = bot_in_shop(name, UNHEARD_OF, ["dud", "gem"])
    assert ask_bot(bot, game) == Buy(1)
    game, bot = bot_in_shop(name, UNHEARD_OF, ["dud"])
    assert ask_bot(bot, game) in (LeaveShop(), Reroll())


def test_it_sells_its_worst_catalyst_to_make_room():
    game, bot = bot_in_shop("greedy", UNHEARD_OF, ["gem"], ["filler0", "filler1", "dud", "filler2", "filler3"])
    assert ask_bot(bot, game) == Sell(2)


def test_it_puts_a_copier_beside_the_catalyst_most_worth_copying():
    content = with_catalysts(copier=[{"do": "copy"}], gem=[{"do": "xmult", "value": 5}], small=[{"do": "chips"}])
    game, bot = bot_in_shop("greedy", content, ["copier"], ["small", "gem"])
    for _ in range(2):
        game.apply(ask_bot(bot, game))
    assert [held.id for held in game.state.catalysts] == ["small", "copier", "gem"]


@pytest.mark.parametrize(
    "effects",
    [
        [{"do": "grow", "on": "buy"}, {"do": "mult", "per": "counter", "value": 3}],
        [{"do": "pours", "on": "scored", "once": True}, {"do": "swaps", "on": "scored"}],
        [{"do": "stat", "stat": "price_percent", "percent": 20}],
    ],
    ids=["grows in the shop", "gives pours", "lowers prices"],
)
def test_it_values_what_an_old_pour_cannot_show(effects):
    game, bot = bot_in_shop("greedy", with_catalysts(novel=effects), ["novel"])
    game.state.shop = Shop(game.state.shop.offers, rerolls=9)
    game.state.money = 40
    assert ask_bot(bot, game) == Buy(0)


def test_the_quick_score_is_the_tallys_score_with_any_catalyst():
    random, names = RandomStream("quick", "score"), list(CONTENT.catalysts)
    scores = set()
    for start in range(0, len(names), 4):
        game = in_round(seed=str(start), holding=names[start : start + 5])
        for _ in range(3):
            pour = Pour(random.below(len(game.hand)), random.choice(game.columns))
            scores.add(score := game.would_score(pour))
            assert Score.of(score) == game.try_pour(pour).score
            game.apply(pour)
    assert len(scores) > 30


def test_remembered_results_equal_fresh_ones():
    """The same beaker and aim under builds and purses that differ in every way that a later stage can notice."""
    content = with_catalysts(
        rich=[{"do": "stream", "on": "settle", "material": "fire", "if": "money >= 10"}],
        single=[{"do": "stream", "on": "settle", "material": "water", "once": True}],
        adder=[{"do": "mult"}],
    )
    finals = set()
    for holding in ([], ["adder"], ["rich"], ["adder", "rich"], ["single", "rich"], ["rich", "single"]):
        for money, spent in ((0, ()), (10, ()), (10, ("catalyst.single.0",))):
            game = in_round(ONE_CUP_OF_OIL, ("oil", 30), content=content, holding=holding, money=money)
            game.state.round.spent = spent
            plan = PourPlan(content, game.state, 0, 76, 0)
            fresh = PourRun(plan)
            fresh.run()
            moment, fired = run_to_rest(plan)
            assert (moment.record, moment.after.cells.tobytes()) == (fresh.record(), fresh.cells.tobytes())
            assert fired == [firing.rule for firing in fresh.firings]
            finals.add(fresh.cells.tobytes())
    assert len(finals) >= 4


@pytest.mark.long
def test_greedy_scores_most_of_what_an_exhaustive_search_does():
    assert mean(search_audit.shares(200)) >= 0.85
