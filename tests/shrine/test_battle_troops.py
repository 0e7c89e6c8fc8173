"""Squads, escorts and the maiden."""

from dataclasses import replace

import numpy as np
import pytest
from tests.shrine.arena import (
    CONTENT,
    LATECOMER,
    STILL,
    STURDY,
    area,
    battle,
    changed,
    dummies,
    events,
    heights,
    played,
    ring,
    swarm,
    tiles_of,
    tower,
    until,
    wall,
    walls,
    wounds,
)

from pour_decisions.shrine.battle.kernel.units import TILE, BuildingKind, EventKind, Status
from pour_decisions.shrine.battle.orders import GoTo, MoveSquad, SetAuto, Steer, Throw
from pour_decisions.shrine.battle.plan import Bonuses, Maiden, Squad

GATED = [*walls(ring(5), but=[(37, 32)]), wall(37, 32, kind=BuildingKind.GATE)]


def first_blows(troop, *spawns, at=(20, 32), **rest):
    """The wounds of the enemies when a lone escort has struck once. The maiden does no damage."""
    content = changed(STILL, maiden={"charm_damage": 0, "wand_damage": 0})
    content = replace(content, escorts=content.escorts.model_copy(update={"damage_percent": 100}))
    defence = battle(
        *(replace(spawn, tick=0) for spawn in spawns),
        content=content,
        maiden=Maiden(start=at),
        escorts=(troop,),
        **rest,
    )
    defence.step(100)
    before = defence.enemies["health"].copy()
    until(defence, lambda defence: defence.friends["struck_at"][1] == defence.tick > 100)
    return (before - defence.enemies["health"]).tolist()


def furthest_shot(troop, **rest):
    defence = battle(dummies(1, 2, 32), squads=(Squad(troop, 24, 32),), **rest)
    until(defence, lambda defence: len(events(defence, EventKind.SHOT)))
    shot = events(defence, EventKind.SHOT)[0]
    return np.hypot(shot["x"] - shot["to_x"], shot["y"] - shot["to_y"]) / TILE


def test_height_and_towers_add_range_to_shots_only():
    hill, flat = heights(2, (5, area(23, 31, 25, 33))), furthest_shot("bow")
    assert flat == pytest.approx(6.5, abs=0.4)
    assert furthest_shot("bow", heights=hill) == pytest.approx(flat + 3 * 0.6, abs=0.3)
    assert furthest_shot("bow", buildings=[tower(24, 32)]) == pytest.approx(flat + 3 * 0.6, abs=0.3)
    assert furthest_shot("spear", heights=hill) < 3


def test_spears_stab_over_a_wall_and_shove():
    defence = battle(dummies(1, 24, 32), buildings=walls(ring(5)), squads=(Squad("spear", 28, 32),))
    until(defence, lambda defence: any(wounds(defence.enemies)))
    assert defence.enemies["x"][0] < min(defence.enemies["was_x"][0], 27 * TILE)


@pytest.mark.parametrize("troop", CONTENT.troops)
def test_blades_reach_a_flyer_only_as_it_strikes(troop):
    def is_hurt(enemy, **changes):
        content = changed(STILL, enemies={enemy: changes})
        defence = played(60, dummies(1, 20, 24, enemy), squads=(Squad(troop, 23, 24),), content=content)
        return any(wounds(defence.enemies))

    assert is_hurt("imp", sight=0) and is_hurt("tengu", range=9)
    assert is_hurt("tengu", sight=0) == CONTENT.troops[troop].shoots


def test_a_matchlock_picks_the_strongest_ignores_armour_and_pierces():
    assert first_blows("bow", dummies(1, 25, 32, "oni")) == [8 - 6]
    assert first_blows("matchlock", dummies(1, 20, 29), dummies(1, 25, 32, "oni")) == [0, 34]
    assert sorted(first_blows("matchlock", dummies(30, 25, 32)))[-4:] == [0, 34, 34, 34]


def test_samurai_sally_through_a_gate_and_cut_down_several():
    defence = battle(
        swarm("imp", 12, 41, 32), LATECOMER, content=STILL, buildings=GATED, squads=(Squad("samurai", 37, 32),)
    )
    until(defence, lambda defence: (defence.friends["x"][1:] > 39 * TILE).any())
    defence.step(400)
    assert defence.kills.sum() > 6
    assert all(36 <= x <= 38 for x, _ in tiles_of(defence.friends[1:]))
    assert sum(map(bool, first_blows("samurai", dummies(30, 23, 32)))) > 1


def falling_back(*squads, **rest):
    """The first squad's tower plugs the only way in."""
    castle = [tower(20, 32, 400), tower(25, 28), tower(14, 28), *walls(area(20, 0, 21, 63), but=area(20, 32, 21, 33))]
    return battle(swarm("oni", 2, 17, 32, STURDY), buildings=castle, squads=squads, **rest)


@pytest.mark.parametrize("percent", [75, 30, 0])
def test_an_auto_squad_falls_back_at_its_percentage(percent):
    defence = falling_back(Squad("bow", 20, 32, True, percent))
    tick = until(defence, lambda defence: defence.buildings["health"][1] <= 4 * percent)
    assert defence.squads["building"][0] == 1
    assert until(defence, lambda defence: len(events(defence, EventKind.FELL_BACK))) == tick + 1
    defence.step(150)
    living = defence.friends[1:][defence.friends["health"][1:] > 0]
    assert set(tiles_of(living)) <= set(area(25, 28, 26, 29)) and len(living) >= 4
    assert (living["status"] & Status.SHELTERED).all()


def test_a_squad_falls_back_past_a_held_tower_to_the_shrine():
    defence = falling_back(Squad("bow", 20, 32), Squad("bow", 25, 28))
    until(defence, lambda defence: len(events(defence, EventKind.FELL_BACK)))
    assert defence.squads["building"].tolist() == [0, 2]


def test_a_manual_squad_stays_and_loses_its_shelter():
    defence = falling_back(Squad("bow", 20, 32))
    defence.order(SetAuto(0, False, 30))
    until(defence, lambda defence: defence.buildings["health"][1] == 0)
    defence.step(200)
    assert defence.squads[["x", "y"]].tolist() == [(20, 32)]
    assert defence.squads["alive"][0] == (defence.friends["health"][1:] > 0).sum() < 8


def test_a_squad_behind_a_wall_holds_that_wall():
    defence = battle(LATECOMER, buildings=GATED, squads=(Squad("spear", 36, 32), Squad("spear", 10, 10)))
    assert defence.squads["building"].tolist() == [len(GATED), -1]


@pytest.mark.parametrize("castle", [GATED, walls(ring(5))])
def test_a_squad_marches_through_a_gate_or_else_scrambles_over(castle):
    defence, trodden = battle(LATECOMER, buildings=castle, squads=(Squad("bow", 35, 30),)), set()
    defence.order(MoveSquad(0, 42, 29))
    for _ in range(150):
        defence.step()
        trodden |= set(tiles_of(defence.friends[1:]))
    assert set(tiles_of(defence.friends[1:])) <= set(area(41, 28, 43, 30))
    assert (trodden & set(ring(5)) == {(37, 32)}) == (castle is GATED)


def test_the_maiden_is_steered_and_stopped_by_walls():
    defence = battle(LATECOMER, buildings=GATED, maiden=Maiden(start=(32, 35)))
    defence.order(Steer(-100, 0))
    defence.step(10)
    assert (32.5 - defence.friends["x"][0] / TILE) == pytest.approx(4.5 / 2, abs=0.1)
    defence.step(100)
    assert tiles_of(defence.friends) == [(28, 35)]
    defence.order(Steer(0, 0))
    defence.step()
    assert not defence.friends["status"][0] & Status.MOVING


@pytest.mark.parametrize(("castle", "end"), [(GATED, (20, 32)), (walls(ring(5)), (28, 32))])
def test_the_maiden_finds_the_gate_and_her_escorts_follow(castle, end):
    defence = battle(LATECOMER, buildings=castle, maiden=Maiden(start=(29, 32)), escorts=tuple(CONTENT.troops) * 4)
    defence.order(GoTo(20, 32))
    solid = {(each.x, each.y) for each in castle if each.kind == BuildingKind.WALL}
    for _ in range(300):
        defence.step()
        assert not solid & set(tiles_of(defence.friends))
    maiden, *escorts = tiles_of(defence.friends)
    assert maiden == end
    assert all(max(abs(x - end[0]), abs(y - end[1])) <= 2 for x, y in escorts) and len(set(escorts)) > 4


def test_an_escort_is_stronger_than_a_soldier_and_bonuses_add():
    def army(**rest):
        return battle(LATECOMER, escorts=("bow",), squads=(Squad("bow", 9, 9),), **rest).friends[:3]

    assert army()[["max_health", "power"]].tolist() == [(220, 100), (72, 140), (40, 100)]
    bonuses = Bonuses(troop_damage=50, troop_health=100, maiden_damage=20, maiden_health=50)
    assert army(bonuses=bonuses)[["max_health", "power"]].tolist() == [(330, 120), (144, 210), (80, 150)]


def test_the_maiden_falls_and_returns_at_the_shrine_after_a_delay():
    defence = battle(swarm("oni", 1, 10, 10, STURDY, 2000), maiden=Maiden(start=(11, 11), vials=("oil",)))
    fell = until(defence, lambda defence: defence.friends["health"][0] == 0)
    assert defence.refusal(Throw("oil", 9, 9))
    assert until(defence, lambda defence: defence.friends["health"][0] == 220) == fell + 12 * 20
    assert tiles_of(defence.friends) == [(32, 34)]


def test_she_levels_up_in_the_defence():
    defence = played(600, swarm("imp", 2, 32, 40), maiden=Maiden(experience=28))
    assert (defence.experience, defence.level) == (2, 2)
    assert events(defence, EventKind.LEVEL_UP)["amount"].tolist() == [2]
    assert battle(LATECOMER, maiden=Maiden(30)).friends[["max_health", "power"]].tolist() == [(242, 110)]


def test_she_heals_once_she_is_left_alone():
    defence = battle(swarm("lantern", 1, 10, 10, STURDY), LATECOMER, maiden=Maiden(start=(11, 11)))
    hurt = until(defence, lambda defence: any(wounds(defence.friends)))
    assert 4 * 20 < until(defence, lambda defence: not any(wounds(defence.friends))) - hurt < 8 * 20
