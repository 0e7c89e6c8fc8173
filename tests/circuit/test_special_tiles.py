from collections import Counter

import pytest
from tests.circuit.kit import (
    BASE,
    BUY,
    CARDS,
    CHECKPOINT,
    CONTENT,
    GIVE,
    MAGIC,
    RULES,
    STONE,
    me,
    move,
    of,
    put,
    refuses,
    stop_on,
    table,
)

from pour_decisions.circuit import economy, events
from pour_decisions.circuit.actions import (
    BuyCard,
    BuyStones,
    Cast,
    Pass,
    Place,
    SellStones,
    Summon,
    TakeCard,
)
from pour_decisions.circuit.state import Phase

SPECIAL = {BUY: "card_buy", GIVE: "card_give", STONE: "magic_stone", MAGIC: "magic", BASE: "base"}


def at(tile, hand=(), offers=None, **keywords):
    game = table(hand, **keywords)
    stop_on(game, tile)
    if offers:
        game.state.offers = offers
    return game


def test_the_diamond_is_laid_out_as_specified():
    wanted = (
        "checkpoint neutral neutral neutral card_buy card_give magic_stone fire fire water "
        "checkpoint water water wind wind magic base earth earth earth"
    )
    tiles = CONTENT.maps["diamond"].tiles
    assert " ".join(tile.element or tile.kind for tile in tiles) == wanted
    assert [tile.next for tile in tiles] == [((n + 1) % 20,) for n in range(20)]


@pytest.mark.parametrize(("tile", "kind"), SPECIAL.items())
def test_each_opens_on_stopping_takes_no_creature_and_can_be_declined(tile, kind):
    game = at(tile, ["homunculus"])
    assert game.phase == kind
    assert tile not in game.state.lands
    refuses(game, Summon(0), "cannot be done now")
    game.apply(Pass())
    assert (game.state.turn, me(game).magic, me(game).hand) == (1, 1000, ("homunculus",))


@pytest.mark.parametrize(("tile", "kind"), SPECIAL.items())
def test_only_the_stone_market_opens_on_passing(tile, kind):
    opened = [event.kind for event in of(events.TileOpened, move(table(), tile - 1, 2))]
    assert (kind in opened) == (tile == STONE)


@pytest.mark.parametrize(("tile", "stock"), [(BUY, [*CONTENT.spells, *CONTENT.items]), (MAGIC, CONTENT.spells)])
def test_offers_are_three_different_cards_from_the_whole_stock(tile, stock):
    offers = [at(tile, seed=str(seed)).state.offers for seed in range(100)]
    assert {len(set(three)) for three in offers} == {3}
    assert {card for three in offers for card in three} == set(stock)


@pytest.mark.parametrize(("cost", "price"), [(100, 50), (70, 35), (15, 8)])
def test_a_card_is_bought_into_the_hand_for_half_its_cost_rounded_up(cost, price):
    card = next(card.id for card in CARDS.values() if card.cost == cost and card.kind != "creature")
    poor = at(BUY, offers=(card,), magic=price - 1)
    assert poor.offer_refusal(0) == "Needs 1 more magic"
    refuses(poor, BuyCard(0), "1 more magic")
    game = at(BUY, offers=(card,), magic=price)
    assert game.offer_price(0) == price
    game.apply(BuyCard(0))
    assert (me(game).magic, me(game).hand, game.state.turn) == (0, (card,), 1)


@pytest.mark.parametrize("kind", ["creature", "item", "spell"])
def test_a_gift_moves_a_random_card_of_the_kind_from_the_deck_for_nothing(kind):
    given = set()
    for seed in range(12):
        game = at(GIVE, seed=str(seed))
        deck = me(game).deck = tuple(CARDS)
        game.apply(TakeCard(kind))
        assert Counter(me(game).deck + me(game).hand) == Counter(deck)
        assert ([CARDS[card].kind for card in me(game).hand], me(game).magic) == ([kind], 1000)
        given.update(me(game).hand)
    assert len(given) > 3


def test_a_gift_says_when_the_deck_has_none_and_leaves_the_discards_alone():
    game = at(GIVE)
    me(game).deck, me(game).discards = ("mole",), ("lab_coat",)
    assert game.apply(TakeCard("item"))[0] == events.NoCardFound(0, "item")
    assert (me(game).hand, game.state.turn) == ((), 1)


def worked_example(game):
    """Fire: 3 creatures, total level 7. Water: 2, total level 4. Shared by the players, and mostly on other lands."""
    for tile, seat, creature, level in [
        (1, 0, "phoenix", 4), (9, 1, "phoenix", 2), (7, 0, "ember_fox", 1), (8, 1, "hydra", 3), (17, 0, "siren", 1),
        (2, 1, "homunculus", 5),
    ]:  # fmt: skip
        put(game, tile, seat, creature, level=level)
    return game


def test_stones_open_at_50_and_the_worked_example_gives_95_and_57():
    assert table().prices == (50, 50, 50, 50)
    assert worked_example(table()).prices == (95, 57, 50, 50)


def test_earth_opposes_wind_and_no_stone_falls_under_10():
    assert economy.stone_prices(RULES.stones, [("earth", 1)]) == (50, 50, 65, 42)
    assert economy.stone_prices(RULES.stones, [("wind", 5)] * 4) == (50, 50, 10, 190)


def test_stones_trade_both_ways_at_their_value_with_no_limit():
    game = worked_example(at(STONE, magic=100_000))
    game.apply(BuyStones("fire", 1000))
    game.apply(BuyStones("water", 2))
    game.apply(SellStones("fire", 10))
    assert (me(game).stones, me(game).magic) == ((990, 2, 0, 0), 100_000 - 990 * 95 - 2 * 57)
    refuses(game, SellStones("water", 3), "do not hold")
    refuses(game, BuyStones("fire", 1000), "more magic")
    for nonsense in (BuyStones("fire", -1), SellStones("fire", 0), BuyStones("neutral", 1)):
        refuses(game, nonsense, "Choose a stone")


def test_the_move_goes_on_after_the_market():
    game = table()
    move(game, STONE - 1, 3)
    game.apply(BuyStones("wind", 1))
    game.apply(Pass())
    assert (me(game).tile, game.phase, game.state.turn) == (STONE + 2, Phase.LAND, 0)


def test_total_magic_is_hand_plus_lands_plus_stones():
    game = worked_example(table(magic=123))
    me(game).stones = (2, 1, 0, 0)
    lands = RULES.lands.values[3] + 2 * RULES.lands.values[0]
    assert game.wealth(0) == (123, lands, 2 * 95 + 57)
    assert game.wealth(0).total == 123 + lands + 247


def test_a_change_of_price_is_told_and_kept():
    game = at(7, ["phoenix"])
    assert of(events.PricesChanged, game.apply(Summon(0))) == [events.PricesChanged((50,) * 4, (65, 42, 50, 50))]
    history = [(point.round, point.prices) for point in game.state.price_history]
    assert history == [(0, (50,) * 4), (1, (65, 42, 50, 50))]


def test_a_magic_tiles_spell_is_paid_for_targeted_and_never_owned():
    game = put(at(MAGIC, ["mole"], offers=("erode", "attune", "insight")), 7, 1, level=3)
    game.state.spell_cast = True
    assert game.offer_refusal(1) == "This spell has no target"
    refuses(game, Cast(0, 8), "cannot target")
    game.apply(Cast(0, 7))
    assert (game.state.lands[7].level, me(game).magic) == (2, 1000 - CARDS["erode"].cost)
    assert (me(game).hand, me(game).discards, game.state.turn) == (("mole",), (), 1)
    refuses(at(MAGIC, offers=("insight",), magic=0), Cast(0), "more magic")


def test_a_base_places_a_creature_on_any_vacant_land_at_its_cost():
    game = put(at(BASE, ["mole"]), 2, 1)
    assert {action.tile for action in game.legal_actions()[:-1]} == set(game.state.lands) - {2}
    for tile in (2, BUY, CHECKPOINT, 99):
        refuses(game, Place(0, tile), "not a vacant land")
    game.apply(Place(0, 8))
    assert (game.state.lands[8].owner, me(game).magic, me(game).tile) == (0, 1000 - CARDS["mole"].cost, BASE)


def test_a_base_gives_the_reason_for_each_card_that_it_cannot_place():
    game = put(at(BASE, ["kraken", "phoenix", "lab_coat", "homunculus"], magic=CARDS["phoenix"].cost - 5), 9, 0)
    assert [game.hand_refusal(slot) for slot in range(4)] == [
        "Water lands needed: 2. You own 1",
        "Needs 5 more magic",
        "Only a creature can take a land",
        None,
    ]
    put(game, 11, 0).state.player.magic = 1000
    assert game.hand_refusal(0) is None
    for tile in game.state.lands:
        put(game, tile, 0)
    assert game.hand_refusal(3) == "No land is vacant"
