"""Each skill's mechanic, against the same scene without the skill."""

from dataclasses import replace

from tests.shrine.arena import (
    CONTENT,
    LATECOMER,
    STILL,
    STURDY,
    area,
    arrival,
    battle,
    changed,
    covered,
    dummies,
    events,
    ground,
    played,
    ring,
    swarm,
    tower,
    until,
    wall,
    walls,
    wounds,
)

from pour_decisions.shrine.battle.kernel.units import EventKind, Status
from pour_decisions.shrine.battle.orders import Learn, Steer, Throw
from pour_decisions.shrine.battle.plan import Maiden, Squad

NO_CHARM = changed(STILL, maiden={"charm_range": 0, "charm_damage": 0})
UNARMED = changed(maiden={"charm_damage": 0, "wand_damage": 0, "rest_percent": 0})


def both(skill, measure, *spawns, ticks=200, at=(20, 20), orders=(), content=STILL, **rest):
    """The measure without the skill, and with it."""
    results = []
    for skills in ((), (skill,)):
        defence = battle(*spawns, LATECOMER, content=content, maiden=Maiden(0, skills, ("sand",), at), **rest)
        for order in orders:
            defence.order(order)
        defence.step(ticks)
        results.append(measure(defence))
    return results


def damage(defence):
    return sum(wounds(defence.enemies))


def wounded(defence):
    return sum(map(bool, wounds(defence.enemies)))


def hit_at_once(defence):
    """How many her next attack hurts."""
    start = defence.tick
    until(
        defence, lambda defence: defence.friends["struck_at"][0] > start and (defence.enemies["hurt_at"] > start).any()
    )
    return int((defence.enemies["hurt_at"] == defence.tick).sum())


def shots(what):
    return lambda defence: int((events(defence, EventKind.SHOT)["what"] == what).sum())


def her_wounds(defence):
    return wounds(defence.friends)[0]


def test_war_drum_hastens_only_the_troops_near_her():
    scene = {"squads": (Squad("bow", 22, 20),), "ticks": 400}
    plain, drummed = both("war_drum", shots(1), dummies(1, 26, 20), **scene)
    assert drummed > 1.3 * plain
    assert both("war_drum", shots(1), dummies(1, 26, 20), at=(5, 5), **scene) == [plain, plain]


def test_healing_prayer_heals_troops():
    scene = {"squads": (Squad("samurai", 22, 22),), "content": UNARMED, "at": (18, 23)}
    plain, healed = both(
        "healing_prayer", lambda d: sum(wounds(d.friends[1:])), swarm("lantern", 1, 21, 21, STURDY), **scene
    )
    assert plain > 0 == healed


def test_binding_rope_slows_those_near_her():
    plain, bound = both(
        "binding_rope",
        arrival,
        dummies(1, 20, 32),
        swarm("imp", 1, 20, 32, STURDY),
        at=(25, 29),
        ticks=0,
        content=CONTENT,
    )
    assert bound > plain + 30


def test_curse_makes_others_hit_harder():
    scene = {"squads": (Squad("bow", 22, 20),), "content": changed(STILL, maiden={"charm_damage": 0})}
    plain, cursed = both("curse", damage, dummies(1, 24, 20), **scene)
    assert cursed > 1.3 * plain > 0


def test_second_winding_returns_fallen_escorts():
    bomb = swarm("lantern", 1, 18, 18, STURDY, attack=400)
    scene = {"escorts": ("bow",) * 6, "content": UNARMED, "ticks": 500}
    plain, rewound = both("second_winding", lambda d: int((d.friends["health"][1:] > 0).sum()), bomb, **scene)
    assert plain < rewound == 6


def test_honour_guard_strengthens_escorts_only():
    scene = {"escorts": ("bow",), "squads": (Squad("bow", 9, 9),)}
    assert both("honour_guard", lambda d: d.friends["power"][1:3].tolist(), **scene) == [[140, 100], [189, 100]]


def test_sweeping_wand_hits_all_round_her():
    plain, swept = both("sweeping_wand", hit_at_once, dummies(12, 20, 20), content=NO_CHARM)
    assert plain == 1 and swept > 6


def test_life_drain_heals_her_as_she_strikes():
    plain, drained = both(
        "life_drain", her_wounds, swarm("imp", 1, 19, 19, STURDY), content=changed(maiden={"rest_percent": 0})
    )
    assert plain > 20 and drained <= 4


def test_thunderclap_shoves_and_stuns_all_but_the_heavy():
    def jolted(defence):
        until(defence, lambda defence: len(events(defence, EventKind.SLASH)))
        enemy = defence.enemies[0]
        return (
            abs(enemy["x"] - enemy["was_x"]) + abs(enemy["y"] - enemy["was_y"]) > 200
            and enemy["status"] & Status.STUNNED > 0
        )

    assert both("thunderclap", jolted, dummies(1, 18, 18), ticks=0, content=CONTENT) == [False, True]
    assert both("thunderclap", jolted, dummies(1, 18, 18, "oni"), ticks=0, content=CONTENT) == [False, False]


def test_riposte_hurts_whoever_strikes_her():
    plain, answered = both("riposte", damage, swarm("imp", 1, 19, 19, STURDY), content=UNARMED)
    assert plain == 0 < answered and answered % 16 == 0


def test_battle_dance_quickens_with_kills_only():
    plain, danced = both("battle_dance", shots(-1), swarm("imp", 60, 24, 20, health=10))
    assert danced > 1.4 * plain
    assert len(set(both("battle_dance", shots(-1), dummies(5, 24, 20)))) == 1


def test_iron_robe_adds_health_and_wand_damage():
    assert both("iron_robe", lambda d: d.friends["health"][0]) == [220, 374]
    plain, robed = both("iron_robe", damage, dummies(12, 20, 20), content=NO_CHARM)
    assert robed * 22 == plain * 30 > 0


def test_purifying_ring_hits_all_near_her_now_and_then():
    def rings(defence):
        return len(events(defence, EventKind.RING)), wounded(defence)

    assert both(
        "purifying_ring",
        rings,
        dummies(9, 22, 20),
        dummies(9, 28, 20),
        content=changed(NO_CHARM, maiden={"wand_damage": 0}),
    ) == [(0, 0), (2, 9)]


def test_chain_lightning_leaps_to_three_more():
    assert both("chain_lightning", hit_at_once, dummies(12, 25, 20)) == [1, 4]


def test_foxfire_circles_her_and_burns():
    content = changed(NO_CHARM, maiden={"wand_damage": 0})
    plain, lit = both(
        "foxfire", lambda d: (len(d.foxfires), wounded(d)), dummies(9, 22, 20), dummies(9, 28, 20), content=content
    )
    assert plain == (0, 0) and lit[0] == 3 and 3 < lit[1] <= 9


def test_funeral_pyre_spreads_her_kills():
    plain, burst = both("funeral_pyre", lambda d: d.kills.sum(), swarm("imp", 60, 24, 20, health=30), ticks=100)
    assert burst > 2 * plain > 0


def test_shattering_glass_hurts_and_stuns_where_a_vial_lands():
    def splash(defence):
        return damage(defence), int(defence.enemies["status"][0] & Status.STUNNED)

    scene = {"orders": [Throw("sand", 40, 20)], "ticks": 12}
    assert both("shattering_glass", splash, dummies(1, 40, 20), **scene) == [(0, 0), (15, Status.STUNNED)]


def test_deep_satchel_gives_more_and_wider_vials():
    scene = {"orders": [Throw("sand", 40, 20)], "ticks": 12}
    plain, deep = both("deep_satchel", lambda d: (d.vials["sand"], len(covered(d.materials, "sand"))), **scene)
    assert (plain[0], deep[0]) == (1, 2) and deep[1] > plain[1]


def test_piercing_charm_passes_through_those_in_line():
    plain, pierced = both("piercing_charm", hit_at_once, dummies(40, 25, 20))
    assert (plain, pierced) == (1, 5)


def test_giant_slayer_picks_the_giant_and_hurts_it_more():
    plain, slain = both("giant_slayer", lambda d: wounds(d.enemies), dummies(1, 20, 17), dummies(1, 25, 20, "oni"))
    assert plain[1] == 0 < plain[0]
    assert slain[0] == 0 and slain[1] == plain[0] // 14 * (35 - 6)


def test_banishment_finishes_off_all_but_a_boss():
    def death(defence):
        return until(defence, lambda defence: defence.kills.sum())

    plain, banished = both("banishment", death, swarm("oni", 1, 24, 20), ticks=0)
    assert banished < 0.75 * plain
    content = changed(STILL, enemies={"oni": {"boss": True}})
    assert both("banishment", death, swarm("oni", 1, 24, 20), ticks=0, content=content) == [plain, plain]


def test_steady_aim_needs_her_to_stand_still():
    def hardest(defence):
        return events(defence, EventKind.SHOT)["amount"].max()

    assert both("steady_aim", hardest, dummies(1, 24, 20)) == [14, 28]
    assert both("steady_aim", hardest, dummies(1, 24, 20), orders=[Steer(0, 5)]) == [14, 14]


def test_burning_charm_lights_oil():
    oil = ground(8, oil=area(22, 17, 27, 23))
    assert both("burning_charm", lambda d: "fire_oil" in d.reactions, dummies(1, 24, 20), ground=oil) == [False, True]


def test_far_sight_reaches_further():
    assert both("far_sight", wounded, dummies(1, 28, 20)) == [0, 1]


def test_the_builders_perks_reach_the_build_phase():
    skills = ("thrift", "earth_mover", "powder_traps")
    perks = ("building_discount_percent", "earthwork_discount_percent", "traps")
    assert [CONTENT.perk(skills, perk) for perk in perks] == [25, 50, 1]
    assert [CONTENT.perk(("curse",), perk) for perk in perks] == [0, 0, 0]


SIEGE = {"content": UNARMED, "ticks": 400, "at": (29, 32)}


def test_spiked_walls_hurt_attackers():
    plain, spiked = both("spiked_walls", damage, swarm("imp", 1, 24, 32, STURDY), buildings=walls(ring(5)), **SIEGE)
    assert plain == 0 < spiked


def test_masons_touch_mends_buildings_near_her():
    battered = [replace(wall(x, 32, 500), health=100) for x in (26, 10)]
    assert both("masons_touch", lambda d: d.buildings["health"][1:].tolist(), buildings=battered, **SIEGE) == [
        [100, 100],
        [260, 100],
    ]


def test_falling_stones_crush_those_who_break_a_wall():
    plain, crushed = both(
        "falling_stones", lambda d: d.kills.sum(), swarm("imp", 3, 24, 32), buildings=walls(ring(5), 40), **SIEGE
    )
    assert (plain, crushed) == (0, 3)


def test_clockwork_sentries_shoot_from_empty_towers():
    plain, armed = both("clockwork_sentries", damage, dummies(1, 45, 20), buildings=[tower(40, 20)])
    assert plain == 0 and armed >= 12 * 12


def test_a_skill_learned_in_the_defence_works_from_then_on():
    defence = played(50, dummies(1, 28, 20), content=STILL, maiden=Maiden(start=(20, 20)))
    defence.order(Learn("far_sight"))
    defence.order(Learn("iron_robe"))
    assert damage(defence) == 0 and defence.refusal(Learn("far_sight"))
    defence.step(10)
    assert damage(defence) > 0 and defence.friends["health"][0] == 374
