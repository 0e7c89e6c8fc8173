from collections import Counter

import pytest
from tests.shrine.run_kit import (
    ASLEEP,
    CONTENT,
    EAST,
    MODE,
    NORTH,
    RULES,
    WEST,
    assert_refused,
    fight,
    flat_game,
    mode_with,
)

from pour_decisions.shrine import build_actions as build
from pour_decisions.shrine.actions import StartDefence
from pour_decisions.shrine.waves import wave_of


def everyone(attacks):
    return sum((Counter(attack.enemies) for attack in attacks), Counter())


def test_nests_wake_as_rounds_pass():
    game = MODE.new_game("waves")
    awake = [len(game.attacks(number)) for number in range(1, 13)]
    assert awake == sorted(awake) and (awake[0], awake[-1]) == (1, len(game.state.nests))


@pytest.mark.parametrize("number", [1, 6, 12, 15])
def test_the_preview_is_what_comes_in_swarms_at_fixed_intervals(number):
    game, wave = MODE.new_game("waves"), wave_of(CONTENT, number)
    game.state.round = number
    assert everyone(game.attacks()) == wave.enemies
    planned = Counter()
    for spawn in game.plan().spawns:
        planned[spawn.x, spawn.y, spawn.tick // 20, spawn.enemy] += spawn.count
    for attack in game.attacks():
        assert [s.second - attack.swarms[0].second for s in attack.swarms] == [
            index * wave.interval for index in range(wave.swarms)
        ]
        assert everyone(attack.swarms) == attack.enemies
        for swarm in attack.swarms:
            assert all(planned.pop((*attack.tile, swarm.second, kind)) == n for kind, n in swarm.enemies.items())
    assert not planned
    game.apply(StartDefence())
    summoned = game.battle.enemies_left - sum(wave.enemies.values())
    assert summoned == 3 * CONTENT.battle.enemies["oni_king"].summon_count * wave.enemies.get("oni_king", 0)


def test_late_waves_bring_over_a_thousand_the_last_has_the_boss_and_later_ones_grow():
    totals = [sum(wave_of(CONTENT, number).enemies.values()) for number in (11, 12, 13, 14, 900)]
    assert 1000 < totals[0] < totals[1] < totals[2] < totals[3] < totals[4] <= CONTENT.waves.endless.most_enemies
    assert [number for number in range(1, 13) if "oni_king" in wave_of(CONTENT, number).enemies] == [12]


def test_a_seal_moves_a_nests_enemies_to_its_neighbours():
    game = flat_game(nests=(WEST, NORTH, EAST, ASLEEP), round=12, seals=1)
    before = {attack.nest: attack.total for attack in game.attacks()}
    (event,) = game.apply(build.SealNest(2))
    after = {attack.nest: attack.total for attack in game.attacks()}
    assert set(event.heirs) == {0, 1} and 2 not in after
    assert after[0] > before[0] and after[1] > before[1] and after[3] == before[3]
    assert_refused(game, build.SealNest(0), "no seal")


def test_no_number_of_seals_changes_a_rounds_total():
    game = MODE.new_game("seals")
    game.state.round, game.state.seals = 5, 99
    for nest in (9, 0, 5, 2, 7, 1, 4, 6, 8):
        game.apply(build.SealNest(nest))
        assert all(everyone(game.attacks(number)) == wave_of(CONTENT, number).enemies for number in range(5, 14))
    assert_refused(game, build.SealNest(3), "last waking nest")
    assert_refused(game, build.SealNest(9), "no nest to seal")


def test_weakening_touches_its_own_directions_health_attack_and_points_and_nothing_else():
    plain = flat_game(mode_with(kappa=12))
    elsewhere, weakened = plain.copy(), plain.copy()
    elsewhere.apply(build.Weaken("north", 3))
    weakened.apply(build.Weaken("west", 3))
    level, (spawn,) = RULES.weakening[3], weakened.plan().spawns
    assert elsewhere.plan() == plain.plan()
    assert (spawn.count, spawn.health_percent, spawn.attack_percent) == (12, level.health, level.attack)
    for game in (plain, elsewhere, weakened):
        game.state.escorts = ("samurai",) * 4
        fight(game)
        assert game.state.last.kills == {"kappa": 12}
    assert plain.experience == weakened.experience > 0
    assert (plain.labour_cap, plain.spirit_cap) == (weakened.labour_cap, weakened.spirit_cap)


@pytest.mark.parametrize(("number", "level", "percent"), [(12, 0, 100), (12, 2, RULES.weakening[2].points), (13, 0, 0)])
def test_kills_earn_points_less_with_weakening_and_none_after_the_victory_round(number, level, percent):
    game = flat_game(mode_with(oni=10), round=number, escorts=("samurai", "matchlock") * 8)
    game.apply(build.Weaken("west", level))
    fight(game)
    kills = game.state.last.kills["oni"]
    assert kills >= 10
    assert game.points == game.state.last.points == kills * RULES.points["oni"] * percent // 10_000
