"""A test for each card that has an ability or an effect, named after it. The last test holds the file to that."""

import pytest
from tests.circuit.kit import (
    CARDS,
    CONTENT,
    RULES,
    cast,
    fight,
    invasion,
    me,
    miss,
    move,
    of,
    put,
    refuses,
    rival,
    stop_on,
    table,
    value,
)

from pour_decisions.circuit import events
from pour_decisions.circuit.actions import (
    Invade,
    Pass,
    Roll,
    Summon,
)
from pour_decisions.circuit.combat import DEFENDER, INVADER
from pour_decisions.circuit.state import Land

KNIGHT, WEAKLING = CARDS["clockwork_knight"], CARDS["homunculus"]
STURDY = {"extra_hp": 500}


def blows(game, bonus=0):
    return [(blow.side, blow.kind, blow.damage) for blow in game.forecast().result(bonus).blows]


def owning(seat, *tiles):
    return lambda game: [put(game, tile, seat) for tile in tiles]


def summoned(creature, tile):
    game = table([creature])
    stop_on(game, tile)
    game.apply(Summon(0))
    return game


def armed(item, defender=WEAKLING.id, **land):
    return invasion(WEAKLING.id, defender, (item, None), **land)


def armoured(item, invader=WEAKLING.id, **land):
    return invasion(invader, WEAKLING.id, (None, item), **land)


def test_powder_imp():
    assert blows(invasion(KNIGHT.id, "powder_imp"))[1:] == [(DEFENDER, "explode", value("powder_imp", "explode"))]
    assert all(kind == "strike" for _, kind, _ in blows(invasion(WEAKLING.id, "powder_imp")))


def test_ember_fox():
    assert blows(invasion(KNIGHT.id, "ember_fox"))[0][0] == DEFENDER
    assert blows(invasion("ember_fox", "ember_fox"))[0][0] == INVADER


def test_salamander():
    assert summoned("salamander", 9).state.lands[9].element == "fire"
    assert fight("salamander", WEAKLING.id, wounds=25)[0].state.lands[1].element == "fire"


def test_phoenix():
    assert rival(fight(KNIGHT.id, "phoenix")[0]).hand[0] == "phoenix"
    assert me(fight("phoenix", KNIGHT.id)[0]).hand == ("phoenix",)


def test_furnace_drake():
    fighter = invasion("furnace_drake", KNIGHT.id, prepare=owning(0, 7, 8, 9)).forecast().invader
    assert fighter.strike == CARDS["furnace_drake"].strike + 2 * value("furnace_drake", "strike")


def test_tide_sprite():
    assert len(me(summoned("tide_sprite", 1)).hand) == value("tide_sprite", "draw")


def test_ice_wall():
    game = put(table(["ice_wall"]), 1, 1)
    stop_on(game, 1)
    refuses(game, Invade(0), "cannot invade")
    assert invasion(KNIGHT.id, "ice_wall").forecast().cap == RULES.pour.cap // 2


def test_acid_slime():
    forecast = invasion(WEAKLING.id, "acid_slime", ("glass_dagger", "lab_coat")).forecast()
    assert (forecast.invader.strike, forecast.defender.shield) == (WEAKLING.strike, value("lab_coat", "hp"))


def test_siren():
    assert put(table(), 1, 1, "siren", level=3).toll(1) == 200 + 2 * value("siren", "toll")


def test_hydra():
    game, happened = fight(WEAKLING.id, "hydra")
    assert of(events.Struck, happened)[0].blow.damage > game.state.lands[1].wounds == 0


def test_kraken():
    fighter = invasion(WEAKLING.id, "kraken", prepare=owning(1, 9, 11, 7)).forecast().defender
    assert fighter.hp == CARDS["kraken"].hp + 2 * value("kraken", "hp")


def test_mole():
    game = put(put(table(), 1, 0, "mole"), 2, 0)
    assert game.level_cost(1, 3) == game.level_cost(2, 3) * (100 - value("mole", "discount")) // 100


def test_cactus():
    returned = WEAKLING.strike * value("cactus", "thorns") // 100
    assert blows(invasion(WEAKLING.id, "cactus"))[1] == (DEFENDER, "thorns", returned)
    assert len(blows(invasion(WEAKLING.id, "cactus"), bonus=100)) == 1


def test_gem_beetle():
    assert me(summoned("gem_beetle", 1)).stones == (0, 0, value("gem_beetle", "stones"), 0)


def test_tortoise():
    assert blows(invasion(KNIGHT.id, "tortoise"))[0][2] == KNIGHT.strike - value("tortoise", "armour")
    assert blows(invasion("merchant", "tortoise"))[0][2] == 0


def test_treant():
    growth, treant = value("treant", "grow"), CARDS["treant"]
    for game, _ in (fight(WEAKLING.id, "treant"), fight("treant", WEAKLING.id)):
        assert game.creature_stats(1)[::2] == (treant.strike + growth, treant.hp + growth)


def test_sand_titan():
    game = invasion("sand_titan", WEAKLING.id, prepare=owning(0, 17, 18))
    assert [side for side, _, _ in blows(game)] == [DEFENDER, INVADER]
    game.apply(miss(game))
    assert (game.state.lands[1].owner, game.state.lands[1].wounds) == (0, WEAKLING.strike)


def test_pixie():
    assert me(summoned("pixie", 1)).extra_dice == 1


@pytest.mark.parametrize(
    ("owner", "steps", "magic", "paid"), [(1, 3, 99, 20), (1, 3, 7, 7), (1, 2, 99, 0), (0, 3, 99, 0)]
)
def test_cloud_warden(owner, steps, magic, paid):
    game = put(table(magic=magic), 2, owner, "cloud_warden")
    move(game, 0, steps)
    assert (me(game).magic, rival(game).magic) == (magic - paid, 1000 + paid)


def test_storm_hawk():
    forecast = invasion("storm_hawk", "storm_hawk").forecast()
    assert forecast.invader.strike - forecast.defender.strike == value("storm_hawk", "strike")


def test_harpy():
    loot = CARDS["harpy"].strike * value("harpy", "plunder")
    assert rival(fight("harpy", WEAKLING.id)[0]).magic == 1000 - loot


def test_gale_weasel():
    strike = CARDS["gale_weasel"].strike
    found = blows(invasion("gale_weasel", WEAKLING.id, **STURDY), bonus=7)
    assert found[:2] == [(INVADER, "strike", strike + 7), (INVADER, "strike", strike)]


def test_thunderbird():
    game = invasion("thunderbird", "phoenix", tile=7, level=5, prepare=owning(0, 13))
    assert game.forecast().defender.hp == CARDS["phoenix"].hp


def test_merchant():
    plain, trading = put(table(), 1, 0), put(table(), 1, 0, "merchant")
    assert trading.lap_pay(0) - plain.lap_pay(0) == value("merchant", "income")


def test_alchemist():
    games = [invasion(creature, KNIGHT.id) for creature in (WEAKLING.id, "alchemist")]
    plain, doubled = (game.apply(game.auto_aim())[0].bonus.strike for game in games)
    assert doubled == 2 * plain > 0


def test_mimic():
    game = invasion("mimic", KNIGHT.id)
    me(game).hand = ("mole",) * 3
    assert game.forecast().invader.strike == CARDS["mimic"].strike + 3 * value("mimic", "strike")


def test_gargoyle():
    game = put(put(put(table(), 1, 1, "gargoyle"), 2, 1), 3, 0, "gargoyle")
    assert (game.targets("firebolt"), game.targets("fortify")) == ([2], [3])
    cast(game, "hailstorm")
    assert game.state.lands[1].wounds == 0


def test_glass_dagger():
    assert blows(armed("glass_dagger"))[0][2] == WEAKLING.strike + value("glass_dagger", "strike")


def test_war_hammer():
    assert blows(armed("war_hammer"))[1] == (INVADER, "strike", WEAKLING.strike + value("war_hammer", "strike"))


def test_quicksilver():
    assert blows(armoured("quicksilver"))[0] == (DEFENDER, "strike", WEAKLING.strike + value("quicksilver", "strike"))


def test_twin_tongs():
    assert [side for side, _, _ in blows(armed("twin_tongs", **STURDY))] == [INVADER, INVADER, DEFENDER]


def test_auger():
    assert armed("auger", "phoenix", tile=7, level=4).forecast().defender.hp == CARDS["phoenix"].hp


def test_great_flask():
    assert armed("great_flask").forecast().pour_percent == 100 + value("great_flask", "pour")


def test_lab_coat():
    assert armoured("lab_coat").forecast().defender.hp == WEAKLING.hp + value("lab_coat", "hp")


def test_crucible_plate():
    land = fight(KNIGHT.id, WEAKLING.id, (None, "crucible_plate"), wounds=5)[0].state.lands[1]
    assert (land.owner, land.wounds) == (1, 0)


def test_mirror_shield():
    assert blows(armoured("mirror_shield"))[1] == (DEFENDER, "thorns", WEAKLING.strike)


def test_stopper():
    assert armoured("stopper", "alchemist").forecast().pour_percent == 100


def test_lodestone():
    forecast = invasion(WEAKLING.id, WEAKLING.id, ("lodestone", "crucible_plate")).forecast()
    assert (forecast.defender.disarmed, forecast.defender.hp) == (True, WEAKLING.hp)


def test_smoke_bomb():
    game, _ = fight("phoenix", WEAKLING.id, (None, "smoke_bomb"))
    assert (game.state.lands[1], rival(game).hand[0]) == (Land("neutral"), WEAKLING.id)


def after(spell, target=None, seat=0, creature="phoenix", tile=9, **land):
    game = put(table(), tile, seat, creature, **land)
    cast(game, spell, target)
    return game


def test_harvest():
    game = put(put(put(table(), 1, 0), 2, 0), 3, 1)
    cast(game, "harvest")
    assert me(game).magic == 1000 - CARDS["harvest"].cost + 2 * value("harvest", "gain")


def test_insight():
    assert len(me(after("insight")).hand) == value("insight", "draw")


def test_loaded_die():
    game = after("loaded_die", 3)
    assert game.targets("loaded_die") == [1, 2, 3, 4, 5, 6]
    assert (game.apply(Roll())[0], me(game).fixed_roll) == (events.Rolled(0, (3,), True), 0)


def test_tailwind():
    game = after("tailwind")
    dice = game.apply(Roll())[0].dice
    assert (len(dice), me(game).tile + game.state.steps_left, me(game).extra_dice) == (2, sum(dice), 0)


def test_quagmire():
    game = after("quagmire", 1)
    assert game.targets("quagmire") == [1]
    stop_on(game, 1)
    game.apply(Pass())
    assert game.apply(Roll())[0] == events.Rolled(1, (1,), True)


def test_safe_passage():
    game = after("safe_passage", seat=1, level=5)
    stop_on(game, 9)
    assert of(events.TollDue, game.apply(Pass()))[0].waived
    assert (rival(game).magic, me(game).free_toll) == (1000, False)


def test_siphon():
    game, taken = after("siphon", 1), 10 * value("siphon", "steal")
    assert (me(game).magic, rival(game).magic) == (1000 - CARDS["siphon"].cost + taken, 1000 - taken)


@pytest.mark.parametrize(("held", "left"), [(5, 3), (1, 0)])
def test_mind_fog(held, left):
    game = table(rival_hand=["mole"] * held)
    cast(game, "mind_fog", 1)
    assert (len(rival(game).hand), len(rival(game).discards)) == (left, held - left)


def test_shatter():
    game = table()
    rival(game).stones = (100, 1, 0, 0)
    cast(game, "shatter", 1)
    assert rival(game).stones == (100 - value("shatter", "shatter"), 1, 0, 0)


def test_prospect():
    game = put(after("prospect", 9), 1, 0)
    assert (me(game).stones, game.targets("prospect")) == ((value("prospect", "stones"), 0, 0, 0), [9])


def test_firebolt():
    game = after("firebolt", 9, seat=1, level=3)
    assert game.state.lands[9].wounds == value("firebolt", "damage")
    cast(game, "firebolt", 9)
    assert (game.state.lands[9], rival(game).discards) == (Land("water", 3), ("phoenix",))


def test_hailstorm():
    game = put(put(put(table(seats="human,greedy,greedy"), 1, 0), 2, 1), 3, 2)
    cast(game, "hailstorm")
    assert [game.state.lands[tile].wounds for tile in (1, 2, 3)] == [0, *[value("hailstorm", "storm")] * 2]


def test_banish():
    game = after("banish", 9, seat=1)
    assert (game.state.lands[9], rival(game).hand) == (Land("water"), ("phoenix",))
    assert put(game, 1, 1, level=CARDS["banish"].max_level + 1).targets("banish") == []


def test_fortify():
    hp = CARDS["phoenix"].hp + value("fortify", "fortify")
    assert after("fortify", 9, wounds=15).creature_stats(9)[1:] == (hp, hp)


def test_attune():
    game = after("attune", 9)
    assert (game.state.lands[9].element, game.targets("attune")) == ("fire", [])


def test_blight():
    game = after("blight", 9, seat=1, creature="hydra", level=3, wounds=CARDS["hydra"].hp + 10)
    assert (game.state.lands[9].element, game.creature_stats(9)[1]) == ("neutral", 1)


def test_upheaval():
    game = after("upheaval", 9, level=2)
    assert (game.state.lands[9].level, game.targets("upheaval")) == (3, [])


def test_erode():
    game = after("erode", 9, seat=1, level=2)
    assert (game.state.lands[9].level, game.targets("erode")) == (1, [])


def test_every_card_that_does_something_has_a_test_here():
    plain = [card.id for card in CONTENT.creatures.values() if not card.abilities and not card.arrival]
    assert [card for card in CARDS if f"test_{card}" not in globals()] == plain
