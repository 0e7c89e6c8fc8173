from itertools import pairwise

import pytest
from tests.lab.kit import CONTENT, beaker_with, cup, in_round, new_game, win_round, with_catalysts

from pour_decisions.content.novelties import novelties
from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Collect, GoEndless, LeaveShop, Pick, Pour, Retire, Sell, SkipPack, StartRound
from pour_decisions.lab.mode import LabMode
from pour_decisions.lab.post_mortem import post_mortem
from pour_decisions.lab.state import Phase


def advance(game):
    win_round(game)
    if game.phase == Phase.CASH_OUT:
        game.apply(Collect())
        if game.phase == Phase.PACK:
            game.apply(SkipPack())
        game.apply(LeaveShop())


def test_a_run_is_eight_antes_of_three_rounds_with_each_boss_announced_and_new():
    game, bosses = new_game(), []
    for ante in range(1, 9):
        small, big, boss = game.ante_outlook()
        assert (game.ante, small.bosses, big.bosses) == (ante, (), ())
        assert big.target == small.target * 1.5
        assert boss.target == small.target * 2 or boss.bosses == ("everest",)
        assert CONTENT.bosses[boss.bosses[0]].ante <= ante
        bosses += boss.bosses
        for outlook in (small, big, boss):
            game.apply(StartRound())
            assert game.state.round.target == outlook.target
            advance(game)
    assert len(set(bosses)) == 8
    assert (game.phase, game.rounds, game.won, game.over) == (Phase.VICTORY, 24, True, False)
    game.apply(Retire())
    assert game.over


def test_every_ante_brings_a_material_and_a_piece():
    for ante in range(2, 9):
        assert {"material", "piece"} <= {novelty.kind for novelty in novelties(CONTENT, ante)}


@pytest.mark.parametrize(("round_index", "money", "lines"), [(0, 4, [3, 3, 0]), (1, 14, [4, 3, 2]), (2, 99, [5, 3, 5])])
def test_income_is_itemised(round_index, money, lines):
    game = new_game(round_index=round_index, money=money, bosses=())
    win_round(game)
    assert [(line.source.id, line.amount) for line in game.state.income] == list(
        zip(("reward", "unused_pours", "interest"), lines, strict=True)
    )
    assert game.state.money == money
    game.apply(Collect())
    assert game.state.money == money + sum(lines)
    assert game.refusal(Collect())


def test_a_toll_never_takes_money_below_zero():
    game = in_round(round_index=2, bosses=("toll",), money=1)
    game.apply(Pour(0, 48))
    assert game.state.money == 0


def test_stakes_are_cumulative_with_one_rule_each():
    stats = [new_game(options={"stake": str(stake)}).stats.model_dump() for stake in range(9)]
    changed = [[name for name in low if low[name] != high[name]] for low, high in pairwise(stats)]
    assert changed == [
        ["target_percent"], ["pour_pay"], ["shop_objects"], [], ["amount_percent"], ["rare_percent"], ["bosses"],
        ["steep_curve"],
    ]  # fmt: skip
    assert len(set(new_game(options={"stake": "7"}).state.bosses)) == 2


def test_endless_follows_victory_and_a_later_loss_is_still_a_win():
    game = new_game(round_index=23, bosses=())
    win_round(game)
    for action in (GoEndless(), Collect(), LeaveShop(), StartRound()):
        game.apply(action)
    assert game.ante == 9
    game.state.round.target = Score.of(1e30)
    while not game.over:
        game.apply(Pour(0, 2))
    assert (game.phase, game.won) == (Phase.DEFEAT, True)


def test_endless_targets_grow_faster_than_any_exponential():
    targets = [new_game().outlook(3 * ante).target for ante in range(7, 30)]
    ratios = [later.ratio(earlier) for earlier, later in pairwise(targets)]
    assert ratios[0] > 1
    assert ratios == sorted(set(ratios))


def test_a_target_beyond_any_double_plays_saves_and_prints():
    game = new_game(round_index=3 * 200, won=True)
    game.apply(StartRound())
    game.apply(Pour(0, 48))
    target = game.state.round.target
    assert target > Score.of(1e308) * 1e308
    assert int(str(target).split("e")[1]) > 616
    assert LabMode().restore(game.snapshot()).state.round.target == target
    win_round(game)
    assert game.phase == Phase.CASH_OUT


def deep_boss_round(depth, **setup):
    game = new_game(bosses=(), **setup)
    win_round(game)
    log = game.state.round.history[0]
    game.state.round.history = (type(log)(log.hand, 0, 48, 0, 0, (), depth, log.tally),)
    game.apply(Collect())
    return game


def test_a_deep_chain_against_a_late_enough_boss_offers_legendaries():
    rule = CONTENT.rules.breakthrough
    boss_round = 3 * rule.ante - 1
    assert deep_boss_round(rule.depth - 1, round_index=boss_round).phase == Phase.SHOP
    assert deep_boss_round(rule.depth, round_index=boss_round - 1).phase == Phase.SHOP
    assert deep_boss_round(rule.depth, round_index=boss_round - 3).phase == Phase.SHOP
    assert deep_boss_round(rule.depth, round_index=boss_round, breakthroughs=rule.limit).phase == Phase.SHOP
    full = ["bellows", "kindling", "sponge", "static", "domino"]
    game = deep_boss_round(rule.depth, round_index=boss_round, holding=full)
    assert game.refusal(Pick(0)) == "No free slot: sell a catalyst first"
    game.apply(Sell(0))
    game.apply(Pick(0))
    assert CONTENT.catalysts[game.state.catalysts[-1].id].rarity == "legendary"
    assert game.phase == Phase.SHOP


def lose(**setup):
    game = in_round(beaker_with(*cup("glass", "oil", 60)), ("fire", 100), **setup)
    while not game.over:
        game.apply(Pour(0, 48))
    return post_mortem(game.content, game.state)


def test_a_defeat_says_what_the_boss_cost():
    fair, damp = lose(round_index=1), lose(round_index=2, bosses=("damp",))
    assert fair.boss_cost is None
    assert len(fair.pours) == 4
    assert fair.short_by == fair.target - fair.score
    assert (damp.score, damp.boss_cost.score_without) == (Score(), fair.score)
    assert fair.score
    assert lose(round_index=2, bosses=("rush_hour",)).boss_cost.pours_taken == 1


def test_a_defeat_names_the_catalysts_that_never_fired():
    content = with_catalysts(
        hot=[{"do": "mult", "if": "cells.burn"}],
        cold=[{"do": "mult", "if": "cells.freeze"}],
        hotter=[{"do": "tune", "family": "burn", "period_percent": 50}],
        colder=[{"do": "tune", "family": "freeze", "period_percent": 50}],
        passive=[{"do": "stat", "stat": "swaps", "add": 1}],
    )
    report = lose(content=content, holding=["hot", "cold", "hotter", "colder", "passive"])
    assert report.never_fired == report.idle_catalysts == ("cold", "colder")


def test_a_defeat_counts_what_a_boss_took_besides_score():
    assert lose(round_index=2, bosses=("toll",), money=20).boss_cost.money_taken == 8
    assert lose(round_index=2, bosses=("short_rack",)).boss_cost.vials_taken == 2
    assert lose(round_index=2, bosses=("butterfingers",)).boss_cost.vials_taken == 6


def test_aiming_off_for_the_wind_is_not_blamed_on_the_player():
    game = in_round(beaker_with(*cup("glass", "oil", 60)), ("fire", 100), round_index=2, bosses=("crosswind",))
    while not game.over:
        game.apply(Pour(0, 48, -CONTENT.bosses["crosswind"].effects[0].drift))
    assert post_mortem(CONTENT, game.state).boss_cost.score_without == game.state.round.score > Score()


def test_a_run_that_is_past_a_shortened_last_round_is_won_by_its_next():
    game = new_game(round_index=25, bosses=())
    win_round(game)
    assert (game.phase, game.won) == (Phase.VICTORY, True)
