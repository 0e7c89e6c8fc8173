"""Vials, and the materials on the ground."""

from dataclasses import replace

import pytest
from tests.shrine.arena import (
    CONTENT,
    FAR_THROWS,
    LATECOMER,
    STILL,
    STURDY,
    area,
    arrival,
    battle,
    covered,
    dummies,
    events,
    ground,
    heights,
    plan,
    played,
    ring,
    swarm,
    tiles_of,
    until,
    wall,
    walls,
    wounds,
)

from pour_decisions.shrine.battle.kernel.units import SIZE, EventKind, Status
from pour_decisions.shrine.battle.orders import Throw
from pour_decisions.shrine.battle.plan import Bonuses, Maiden
from pour_decisions.shrine.battle.survey import settle

DITCH = area(10, 10, 29, 10)
MOAT = {"heights": heights(2, (1, ring(7) + ring(8))), "springs": ((24, 24),)}
MOAT["ground"] = settle(CONTENT, plan(**MOAT))


def thrown(*throws, spawns=(LATECOMER,), content=FAR_THROWS, wait=100, **rest):
    defence = battle(*spawns, content=content, **rest)
    for throw in throws:
        defence.order(Throw(*throw))
        defence.step(wait)
    return defence


def test_a_spring_fills_a_joined_ditch_and_no_other():
    land = heights(2, (1, DITCH), (0, [(29, 11)]), (1, area(10, 20, 20, 20)))
    full = settle(CONTENT, plan(heights=land, springs=((10, 10),)))
    assert covered(full.materials, "water") == {*DITCH, (29, 11)}
    assert (full.depths[10 * SIZE + 29], full.depths[11 * SIZE + 29]) == (52, 52 + 64)
    dammed = settle(CONTENT, plan(heights=land, springs=((10, 10),), buildings=[wall(15, 10)]))
    assert covered(dammed.materials, "water") == set(DITCH[:5])


def test_a_liquid_runs_downhill_and_none_is_lost():
    slope = heights(7, *((6 - step, area(10 + step, 10, 10 + step, 10)) for step in range(6)))
    defence = played(200, LATECOMER, heights=slope, ground=ground(60, oil=[(11, 10)]))
    assert defence.depths.sum() == 60
    assert covered(defence.materials, "oil") == set(area(11, 10, 15, 10))
    assert defence.depths[10, 15] == defence.depths.max()


def test_a_powder_stays_where_it_lands():
    assert covered(thrown(("gunpowder", 20, 20)).materials, "gunpowder") == set(area(19, 19, 21, 21))


def test_a_moat_slows_all_but_a_kappa():
    def delay(enemy):
        return arrival(battle(swarm(enemy, 1, 20, 32), **MOAT)) - arrival(
            battle(swarm(enemy, 1, 20, 32), heights=MOAT["heights"])
        )

    assert delay("kappa") < 0 and delay("imp") > 50


def test_an_enemy_in_water_takes_more_and_strikes_less():
    def exchange(**rest):
        defence = played(
            400, swarm("oni", 1, 24, 32, STURDY), buildings=walls(ring(5)), maiden=Maiden(start=(30, 32)), **rest
        )
        before = sum(wounds(defence.enemies)), sum(wounds(defence.buildings))
        defence.step(600)
        return sum(wounds(defence.enemies)) - before[0], sum(wounds(defence.buildings)) - before[1]

    (taken, dealt), (taken_wet, dealt_wet) = exchange(), exchange(ground=ground(water=area(0, 0, 26, 63)))
    assert taken_wet > 1.3 * taken and dealt_wet < 0.7 * dealt


@pytest.mark.parametrize("order", [("sand", "water"), ("water", "sand")])
def test_sand_and_water_make_mud(order):
    defence = thrown(*((vial, 20, 20) for vial in order))
    assert set(area(19, 19, 21, 21)) <= covered(defence.materials, "mud")
    assert defence.reactions["water_sand"] >= 21


def test_mud_slows():
    muddy = arrival(battle(swarm("imp", 1, 20, 32), ground=ground(mud=area(24, 0, 26, 63))))
    assert muddy > arrival(battle(swarm("imp", 1, 20, 32))) + 80


def test_oil_burns_along_a_ditch_and_then_goes_out():
    defence = thrown(("oil", 15, 10), heights=heights(2, (1, DITCH)), wait=300)
    oily = covered(defence.materials, "oil") & set(DITCH)
    assert len(oily) >= 12
    defence.order(Throw("fire", *min(oily)))
    lit = until(defence, lambda defence: covered(defence.materials, "fire"))
    assert until(defence, lambda defence: max(oily) in covered(defence.materials, "fire")) > lit + 20
    defence.step(600)
    assert not defence.materials.any()


def test_oil_spreads_over_a_moat():
    assert len(covered(thrown(("oil", 24, 32), **MOAT).materials, "oil") & set(ring(7) + ring(8))) > 6


def test_fire_burns_an_enemy_and_clings_to_it():
    defence = thrown(("fire", 20, 20), spawns=(dummies(20, 20, 20),), content=STILL, wait=20)
    assert any(wounds(defence.enemies))
    until(defence, lambda defence: not defence.materials.any())
    before = sum(wounds(defence.enemies))
    defence.step(20)
    assert sum(wounds(defence.enemies)) > before and (defence.enemies["status"] & Status.BURNING).any()
    defence.step(60)
    assert not (defence.enemies["status"] & Status.BURNING).any()


def test_gunpowder_blasts_enemies_and_nearby_walls():
    scene = {
        "spawns": (swarm("imp", 20, 20, 20), LATECOMER),
        "content": STILL,
        "buildings": [wall(22, 20), wall(28, 20)],
    }
    defence = thrown(("gunpowder", 20, 20), ("fire", 18, 20), **scene, wait=40)
    assert defence.reactions == {"fire_gunpowder": 9} and len(events(defence, EventKind.BLAST)) == 9
    assert defence.kills.sum() == 20
    assert [bool(wound) for wound in wounds(defence.buildings)] == [False, True, False]


def test_frost_freezes_a_moat_into_a_bridge_until_the_next_round():
    defence = thrown(("frost", 24, 32), spawns=(swarm("imp", 1, 20, 32, tick=120),), wait=120, **MOAT)
    assert set(area(24, 31, 25, 33)) <= covered(defence.materials, "ice")
    assert arrival(defence) - 120 < arrival(battle(swarm("imp", 1, 20, 32), **MOAT)) - 50
    assert defence.ground().materials == MOAT["ground"].materials


def test_ice_holds_whoever_stands_where_it_forms():
    defence = battle(dummies(1, 20, 32), content=FAR_THROWS, **MOAT)
    until(defence, lambda defence: (defence.enemies["status"] & Status.WADING).any())
    defence.order(Throw("frost", *tiles_of(defence.enemies)[0]))
    defence.step(12)
    held = defence.enemies["x"][0]
    defence.step(90)
    assert defence.enemies["x"][0] == held
    defence.step(20)
    assert defence.enemies["x"][0] > held


def test_a_snow_woman_bridges_a_moat():
    defence = battle(swarm("snow_woman", 1, 20, 32), **MOAT)
    arrival(defence)
    assert {x for x, _ in covered(defence.materials, "ice")} == {24, 25}


def test_the_ground_reacts_by_the_labs_table_and_no_other():
    def after(reactions):
        content = replace(FAR_THROWS, chemistry=replace(CONTENT.chemistry, reactions=tuple(reactions)))
        return thrown(("sand", 20, 20), ("water", 20, 20), content=content)

    assert after([]).reactions == {}
    glazed = [each.model_copy(update={"b_becomes": "glass"}) for each in CONTENT.chemistry.reactions_of("sand")]
    assert len(covered(after(glazed).materials, "glass")) == 21


def test_every_reaction_in_the_table_happens_on_the_ground():
    for reaction in CONTENT.chemistry.reactions:
        stripes = {reaction.a: area(10, 10, 40, 10), reaction.b: area(10, 11, 40, 11)}
        defence = played(20, LATECOMER, ground=ground(8, **stripes))
        told = [CONTENT.chemistry.reactions[index].id for index in events(defence, EventKind.REACTION)["what"]]
        assert defence.reactions[reaction.id] == told.count(reaction.id) > 0


def test_vials_are_counted_and_fall_short_of_a_far_aim():
    defence = battle(LATECOMER, maiden=Maiden(start=(10, 10), vials=("sand",)), bonuses=Bonuses(vials=1))
    assert defence.vials == {"sand": 3} and defence.refusal(Throw("oil", 9, 9))
    for _ in range(3):
        defence.order(Throw("sand", 50, 10))
    assert defence.refusal(Throw("sand", 9, 9)) and len(defence.flights) == 3
    defence.step(10)
    assert tiles_of(events(defence, EventKind.SPLASH)) == [(22, 10)] * 3 and len(defence.flights) == 0


def test_mud_and_oil_last_to_the_next_round_but_fire_and_puddles_do_not():
    lying = ground(8, mud=[(5, 5)], oil=[(9, 9)], fire=[(20, 20)], water=[(25, 25)], slurry=[(40, 40)])
    assert battle(LATECOMER, ground=lying).ground() == ground(8, mud=[(5, 5), (40, 40)], oil=[(9, 9)])
    assert covered(settle(CONTENT, plan(), [("sand", 9, 9), ("water", 9, 9)]).materials, "mud")
