"""How enemies find their way, crowd, and differ."""

import numpy as np
import pytest
from tests.shrine.arena import (
    AWAY,
    CONTENT,
    KINDS,
    LATECOMER,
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
    tower,
    until,
    wall,
    walls,
    wounds,
)

from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.kernel.units import TILE, BuildingKind, EventKind, Outcome, Status
from pour_decisions.shrine.battle.plan import Building, Maiden, Plan, Squad
from pour_decisions.shrine.battle.survey import route

FENCE = area(22, 27, 22, 37)


def struck(defence):
    """The tiles of the damaged buildings, other than the shrine."""
    return [(int(row["x"]), int(row["y"])) for row in defence.buildings[1:] if row["health"] < row["max_health"]]


def test_a_sealed_shrine_is_besieged_at_its_cheapest_wall():
    castle = [*walls(ring(5), 2000, but=[(37, 32)]), wall(37, 32, 200)]
    defence = battle(swarm("imp", 6, 15, 32), buildings=castle)
    arrival(defence)
    assert defence.buildings[defence.buildings["health"] == 0][["x", "y"]].tolist() == [(37, 32)]
    alone = battle(swarm("imp", 1, 15, 32, attack=500), buildings=castle)
    arrival(alone)
    assert struck(alone) == [(37, 32)]


@pytest.mark.parametrize(("enemy", "health", "breaks"), [("imp", 20, True), ("imp", 300, False), ("oni", 300, True)])
def test_breaking_a_wall_is_weighed_against_walking_round(enemy, health, breaks):
    defence = battle(swarm(enemy, 1, 18, 32), buildings=walls(FENCE, health))
    path = route(CONTENT, defence.plan, enemy, 18, 32)
    arrival(defence)
    assert bool(struck(defence)) == breaks == bool(set(path) & set(FENCE))
    assert path[0] == (18, 32) and path[-1] in area(31, 31, 33, 33)


@pytest.mark.parametrize(("enemy", "count"), [("imp", 300), ("oni", 60), ("oni_king", 2)])
def test_a_crowd_does_not_jam_in_a_one_tile_gap(enemy, count):
    defence = battle(swarm(enemy, count, 8, 32, attack=0), buildings=walls(area(14, 0, 14, 63), but=[(14, 30)]))
    defence.step(75 * 20)
    assert len(defence.enemies) == count
    assert (defence.enemies["x"] >= 15 * TILE).all()


def test_a_crush_pushes_nobody_into_a_wall_or_through_a_diagonal_one():
    diamond = [(x, y) for x, y in area(0, 0, 63, 63) if abs(x - 32) + abs(y - 32) == 7]
    defence = battle(swarm("imp", 500, 22, 24), swarm("oni", 40, 24, 22), buildings=walls(diamond))
    for _ in range(40):
        defence.step(10)
        assert all(abs(x - 32) + abs(y - 32) > 7 for x, y in tiles_of(defence.enemies))


def test_nobody_starts_in_a_wall():
    block = area(10, 10, 14, 14)
    defence = battle(
        dummies(80, 12, 12),
        buildings=walls(block),
        maiden=Maiden(start=(12, 12)),
        squads=(Squad("spear", 11, 12),),
        escorts=("bow",) * 16,
    )
    for _ in range(50):
        assert not set(tiles_of(defence.enemies) + tiles_of(defence.friends)) & set(block)
        defence.step()


def test_a_queue_keeps_its_distance():
    enemies = played(400, dummies(300, 20, 32), buildings=walls(ring(5))).enemies
    gaps = np.hypot(enemies["x"] - enemies["x"][:, None], enemies["y"] - enemies["y"][:, None]) + np.eye(300) * 1e6
    assert np.median(gaps.min(axis=0)) > 0.7 * 2 * CONTENT.enemies["imp"].radius * TILE


def test_dawn_ends_a_wave_that_nobody_can_win():
    defence = played(10**6, dummies(30, 10, 32), dummies(1, 10, 32, "oni_king"), buildings=walls(ring(5)))
    assert defence.outcome == Outcome.HELD
    assert defence.dawn < defence.tick <= defence.dawn + CONTENT.field.fade_seconds * 20 + 1
    assert defence.kills.sum() == 0
    assert defence.dawn - battle(dummies(30, 10, 32)).dawn == (240 - 75) * 20


def test_the_shrine_at_zero_loses():
    shrine = Building(BuildingKind.SHRINE, 31, 31, 50, 50, 3)
    defence = Battle(CONTENT, Plan(heights(), (shrine,), (swarm("imp", 9, 26, 32, direction=3),), maiden=AWAY))
    assert defence.step(2000) < 2000
    assert defence.outcome == Outcome.LOST
    assert defence.shrine_damage[3, KINDS.index("imp")] == defence.shrine_damage.sum() == 50
    assert len(events(defence, EventKind.BUILDING_FELL)) == 1
    assert defence.step() == 0


def test_climbing_slows_and_descending_does_not():
    def arrival_over(outside, inside):
        return arrival(battle(swarm("imp", 1, 20, 32), heights=heights(outside, (inside, area(26, 0, 63, 63)))))

    assert arrival_over(5, 2) == arrival_over(2, 2) < arrival_over(2, 3) - 10 < arrival_over(2, 5) - 30


def test_enemies_walk_round_a_steep_hill():
    hill = area(22, 30, 23, 34)
    assert not set(route(CONTENT, plan(heights=heights(0, (7, hill))), "imp", 15, 32)) & set(hill)


def test_a_gate_stops_enemies_until_it_falls():
    defence = battle(
        swarm("imp", 4, 22, 32), buildings=[*walls(ring(5), but=[(27, 32)]), wall(27, 32, 80, BuildingKind.GATE)]
    )
    until(defence, lambda defence: (defence.enemies["x"] >= 27 * TILE).any())
    assert defence.buildings["health"][-1] == 0


def test_weakening_scales_health_and_attack_but_not_experience():
    def siege(percent):
        defence = played(600, swarm("imp", 10, 27, 32, health=percent, attack=percent))
        return defence.enemies["max_health"][0], wounds(defence.buildings)[0]

    (health, damage), (weak_health, weak_damage) = siege(100), siege(60)
    assert (health, weak_health) == (24, 14)
    assert weak_damage / damage == pytest.approx(0.6, abs=0.03)
    waves = [(swarm("imp", 9, 27, 32, health, 0), swarm("oni_king", 1, 27, 32, health, 0)) for health in (1, 100)]
    assert [played(10**6, *wave, maiden=Maiden()).experience for wave in waves] == [9 + 200 + 3 * 40] * 2


def test_kills_are_counted_by_direction_and_kind():
    defence = played(
        2000, swarm("imp", 5, 32, 40, direction=2), swarm("kappa", 3, 38, 36, direction=1), maiden=Maiden()
    )
    assert defence.outcome == Outcome.HELD
    assert (defence.kills[2, KINDS.index("imp")], defence.kills[1, KINDS.index("kappa")], defence.kills.sum()) == (
        5,
        3,
        8,
    )


def test_a_weasel_leaves_its_way_to_hunt():
    def wounds_from(enemy):
        return sum(wounds(played(200, swarm(enemy, 3, 15, 32, STURDY), maiden=Maiden(start=(20, 27))).friends[:1]))

    assert wounds_from("imp") == 0 < wounds_from("weasel")


def test_a_tengu_flies_over_walls_and_fire():
    defence = battle(swarm("tengu", 1, 24, 32), buildings=walls(ring(4)), ground=ground(lava=ring(5)))
    arrival(defence)
    assert not struck(defence) and wounds(defence.enemies) == [0]


def test_only_a_skeleton_or_a_tengu_hurts_a_squad_in_a_tower():
    def losses(enemy):
        castle = {"buildings": [tower(24, 32)], "squads": (Squad("bow", 24, 32),)}
        return sum(wounds(played(300, swarm(enemy, 10, 18, 32, STURDY), **castle).friends))

    assert losses("imp") == 0 < min(losses("skeleton"), losses("tengu"))


def test_a_lantern_bursts_on_the_wall_and_leaves_fire():
    defence = battle(swarm("lantern", 1, 24, 32), LATECOMER, buildings=walls(ring(5)))
    until(defence, struck)
    assert len(struck(defence)) >= 3 and max(wounds(defence.buildings)) == 100
    assert len(defence.enemies) == 0 and covered(defence.materials, "fire")


def test_the_boss_stomps_summons_and_rages():
    defence = battle(swarm("oni_king", 1, 24, 32, health=10), buildings=walls(ring(5)), maiden=Maiden(start=(28, 32)))
    until(defence, lambda defence: len(events(defence, EventKind.STOMP)))
    assert len(struck(defence)) >= 3 and wounds(defence.friends)[0] > 0
    archers = {"buildings": [tower(28, 34)], "squads": (Squad("matchlock", 28, 34),)}
    defence = battle(swarm("oni_king", 1, 24, 32, health=20, attack=0), **archers)
    until(defence, lambda defence: len(defence.enemies) > 1)
    boss = defence.enemies[0]
    assert len(defence.enemies) == 41 and 0.6 < boss["health"] / boss["max_health"] <= 0.75
    assert not boss["status"] & Status.ENRAGED
    until(defence, lambda defence: (defence.enemies["status"] & Status.ENRAGED).any())
    assert defence.enemies["health"][0] * 2 < defence.enemies["max_health"][0]


def test_a_trap_blasts_once():
    defence = battle(
        swarm("imp", 20, 20, 32),
        LATECOMER,
        buildings=[*walls(ring(5), but=[(27, 32)]), wall(27, 32, 1, BuildingKind.TRAP)],
    )
    defence.step(400)
    assert len(events(defence, EventKind.BLAST)) == 1 and defence.buildings["health"][-1] == 0
    assert defence.kills.sum() >= 3
