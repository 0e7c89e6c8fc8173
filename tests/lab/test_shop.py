from collections import Counter
from dataclasses import replace

import pytest
from tests.lab.kit import CONTENT, in_shop, new_game, win_round

from pour_decisions.lab import shopping, stock
from pour_decisions.lab.actions import Buy, Collect, LeaveShop, Pick, RemoveVial, Reroll, Sell, SkipPack
from pour_decisions.lab.state import Offer, OwnedCatalyst, Phase, Shop


def selling(*offers, **setup):
    game = in_shop(**setup)
    game.state.shop = Shop(tuple(Offer(*offer) for offer in offers))
    return game


def test_a_shop_has_two_objects_one_or_two_packs_and_a_ten_dollar_upgrade():
    pack_counts = set()
    for seed in range(40):
        game = new_game(str(seed))
        offers = stock.open_shop(CONTENT, game.state).offers
        kinds = Counter(offer.kind for offer in offers)
        assert kinds["catalyst"] + kinds["modifier"] + kinds["mod"] == 2
        assert (kinds["upgrade"], shopping.price(CONTENT, game.state, offers[-1])) == (1, 10)
        assert len(set(offers)) == len(offers)
        pack_counts.add(kinds["pack"])
    assert pack_counts == {1, 2}


@pytest.mark.parametrize(("stake", "odds"), [("0", (70, 25, 5)), ("6", (72.5, 25, 2.5))])
def test_rarity_odds_and_no_legendaries_or_held_catalysts(stake, odds):
    state = new_game(options={"stake": stake}, holding=["bellows"], round_index=6).state
    names = [o.id for _ in range(4000) for o in stock.roll_objects(CONTENT, state) if o.kind == "catalyst"]
    rarities = Counter(CONTENT.catalysts[name].rarity for name in names)
    assert rarities.keys() == {"common", "uncommon", "rare"}
    for rarity, percent in zip(("common", "uncommon", "rare"), odds, strict=True):
        assert rarities[rarity] * 100 / len(names) == pytest.approx(percent, abs=min(2.5, percent / 4))
    assert "bellows" not in names


def test_rerolls_cost_four_then_one_more_each_and_reset_in_the_next_shop():
    game = in_shop(money=15)
    staying = game.state.shop.offers[2:]
    for money in (11, 6, 0):
        game.apply(Reroll())
        assert (game.state.money, game.state.shop.offers[2:]) == (money, staying)
    assert game.refusal(Reroll()) == "Not enough money"
    game.apply(LeaveShop())
    win_round(game)
    game.apply(Collect())
    assert shopping.reroll_price(CONTENT, game.state) == 4


def test_rerolling_does_not_change_the_next_round_or_shop():
    games = [in_shop(), in_shop()]
    games[0].apply(Reroll())
    for game in games:
        game.apply(LeaveShop())
        win_round(game)
        game.apply(Collect())
    assert games[0].state.shop == games[1].state.shop
    assert games[0].state.round.layout.drawing == games[1].state.round.layout.drawing


@pytest.mark.parametrize(("paid", "pays"), [(1, 1), (2, 1), (3, 1), (5, 2), (10, 5)])
def test_selling_pays_half_rounded_down_and_at_least_one(paid, pays):
    game = in_shop(money=0)
    game.state.catalysts = (OwnedCatalyst("bellows", paid),)
    game.apply(Sell(0))
    assert (game.state.money, game.state.catalysts) == (pays, ())


def test_an_offer_is_bought_once():
    game = selling(("catalyst", "bellows"), money=50)
    game.apply(Buy(0))
    assert game.state.money == 50 - CONTENT.catalysts["bellows"].price
    assert game.refusal(Buy(0)) == "That is not on sale"


def test_a_sixth_catalyst_needs_a_slot():
    full = ["kindling", "sponge", "static", "domino", "circuit"]
    game = selling(("catalyst", "bellows"), ("upgrade", "extra_clamp"), holding=full)
    assert game.refusal(Buy(0)) == "No free slot: sell a catalyst first"
    game.apply(Buy(1))
    game.apply(Buy(0))
    assert len(game.state.catalysts) == 6


def test_a_pack_adds_one_of_three_different_vials_or_none():
    game = selling(("pack", "mixed"), ("pack", "fine"))
    deck = game.state.deck
    game.apply(Buy(0))
    choices = game.state.pack.vials
    assert (game.phase, len({vial.material for vial in choices})) == (Phase.PACK, 3)
    assert all(CONTENT.vials[vial.material].ante == 1 for vial in choices)
    game.apply(Pick(2))
    game.apply(Buy(1))
    assert all(vial.modifier for vial in game.state.pack.vials)
    game.apply(SkipPack())
    assert (game.phase, game.state.deck) == (Phase.SHOP, (*deck, choices[2]))


def test_a_modifier_goes_on_the_chosen_vial():
    game = selling(("modifier", "hot"))
    deck = game.state.deck
    assert game.refusal(Buy(0)) == "Choose a vial for it"
    game.apply(Buy(0, 3))
    assert game.state.deck == (*deck[:3], replace(deck[3], modifier="hot"), *deck[4:])


def test_one_vial_can_be_removed_in_a_shop_down_to_the_smallest_deck():
    game = in_shop()
    deck = game.state.deck
    game.apply(RemoveVial(0))
    assert game.state.deck == deck[1:]
    assert game.refusal(RemoveVial(0)) == "No more removals in this shop"
    small = in_shop(deck=deck[: CONTENT.rules.shop.smallest_deck])
    assert small.refusal(RemoveVial(0)) == "The deck cannot get any smaller"


def test_a_beaker_holds_a_limited_number_of_fittings():
    game = selling(*(("mod", name) for name in list(CONTENT.mods)[:3]))
    game.apply(Buy(0))
    game.apply(Buy(1))
    assert game.state.mods == tuple(CONTENT.mods)[:2]
    assert game.refusal(Buy(2)) == "The beaker has no room for another fitting"


def test_the_shop_still_opens_when_every_upgrade_is_owned():
    assert "upgrade" not in {offer.kind for offer in in_shop(upgrades=tuple(CONTENT.upgrades)).state.shop.offers}
