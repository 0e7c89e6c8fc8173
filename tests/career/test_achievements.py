"""Every achievement is earned at its number, and not one short of it."""

from dataclasses import replace

import pytest
from tests.career.kit import CONTENT, KEEPER, LAB, go_on, lose_round, pass_round, play_lessons

from pour_decisions.career.achievements import read_achievements
from pour_decisions.career.discoveries import discovered, entries
from pour_decisions.career.keeper import Turn
from pour_decisions.career.record import Career
from pour_decisions.content.text import text
from pour_decisions.core.errors import InputError
from pour_decisions.core.score import Score
from pour_decisions.lab.schedule import final_round
from pour_decisions.lab.state import OwnedCatalyst, Phase, Source, TallyStep
from pour_decisions.storage.player import Player
from pour_decisions.storage.run import Run

FAMILIES = [family.id for family in CONTENT.chemistry.families]
ROUNDS_AN_ANTE = len(CONTENT.rules.rounds)


@pytest.fixture(scope="module")
def passed():
    run = Run.start(LAB, "A")
    pass_round(run)
    return run.game


def arranged(game, measure, n):
    """A career and a turn whose measure is exactly `n`."""
    game, career, actions = game.copy(), Career(), []
    state, played = game.state, game.state.current_round
    log = played.history[0]

    def pour(**changes):
        played.history = (replace(log, **changes),)

    match measure:
        case "reactions_found" | "materials_found" | "catalysts_found":
            kind = measure.removesuffix("s_found")
            career = career.finding(
                kind, [*dict.fromkeys((*discovered(CONTENT, career, kind), *entries(CONTENT, kind)))][:n]
            )
        case "families_found":
            career = career.finding("reaction", [r.id for r in CONTENT.chemistry.reactions if r.family in FAMILIES[:n]])
        case "decks_won":
            career = career.finding("winning_deck", list(CONTENT.decks)[:n])
        case "pours" | "bosses" | "wins":
            career = career.counting(1, {measure: n // 2}).counting(2, {measure: n - n // 2})
        case "chain":
            pour(depth=n)
        case "families":
            pour(families=tuple(FAMILIES[:n]))
        case "pour_score":
            pour(tally=replace(log.tally, score=Score.of(n)))
        case "xmults":
            steps = [TallyStep("xmult", Source("boss", "b"), amount, 0, 1, Score()) for amount in [0.5] + [1.5] * n]
            pour(tally=replace(log.tally, steps=tuple(steps)))
        case "duds":
            played.history = (*[replace(log, families=())] * n, replace(log, families=("burn",)))
        case "targets_scored":
            played.score = played.target * n
        case "boss_in_one_pour":
            state.round_index, played.history = ROUNDS_AN_ANTE - 1, (log,) * (2 - n)
        case "saved_by_last_pour":
            played.pours_left, played.target, played.score = 0, Score.of(100), Score.of(100)
            pour(tally=replace(log.tally, score=Score.of(50 + n)))
        case "money":
            state.money = n
        case "removals":
            actions = ["reroll", *["remove 0"] * n]
        case "legendaries":
            ranked = sorted(CONTENT.catalysts.values(), key=lambda catalyst: catalyst.rarity != "legendary")
            state.catalysts = tuple(OwnedCatalyst(catalyst.id, 0) for catalyst in (*ranked[:n], ranked[-1]))
        case "ante":
            state.round_index = (n - 1) * ROUNDS_AN_ANTE
        case "stake_won":
            assert n <= len(CONTENT.stakes)
            state.stake, state.won = n, True
    return career, Turn(3, game, actions)


@pytest.mark.parametrize("achievement", KEEPER.achievements.values(), ids=list(KEEPER.achievements))
def test_an_achievement_needs_exactly_its_number(achievement, passed):
    assert not achievement.is_met(*arranged(passed, achievement.measure, achievement.need - 1))
    career, turn = arranged(passed, achievement.measure, achievement.need)
    assert KEEPER.noting(career, turn).has("achievement", achievement.id)
    name = f"achievement.{achievement.id}.name"
    assert text(name) != name and "achievement." not in achievement.description


@pytest.mark.parametrize("measure", ["duds", "boss_in_one_pour", "saved_by_last_pour", "stake_won"])
def test_a_lost_trial_earns_no_achievement_for_passing(measure, passed):
    achievement = next(each for each in KEEPER.achievements.values() if each.measure == measure)
    career, turn = arranged(passed, measure, achievement.need)
    turn.game.state.phase, turn.game.state.won = Phase.DEFEAT, False
    assert not achievement.is_met(career, turn)


def test_an_achievement_is_announced_by_the_action_that_earns_it():
    with Player() as player:
        firsts = play_lessons(player)[1]
    assert ["it_works" in first.get("achievement", ()) for first in firsts] == [False, True, False]


def test_a_boss_counts_only_when_beaten_and_a_win_names_its_deck():
    with Player() as player:
        for last in (lose_round, pass_round):
            run = player.start_run(LAB, "A")
            for _ in range(ROUNDS_AN_ANTE - 1):
                pass_round(run)
                go_on(run)
            last(run)
            assert player.career(LAB).total("bosses") == (last is pass_round)
        assert player.career(LAB).total("pours") == 2 * ROUNDS_AN_ANTE
        go_on(run)
        run.game.state.round_index = final_round(CONTENT)
        pass_round(run)
        assert "laureate" in run.firsts["achievement"]
        assert player.career(LAB).all_of("winning_deck") == (run.game.state.deck_id,)


def test_an_unknown_measure_is_named_with_its_line(tmp_path):
    path = tmp_path / "achievements.yaml"
    path.write_bytes(b"\xef\xbb\xbfachievements:\r\n\r\n  - {id: A, measure: Chains, need: 2}\r\n")
    with pytest.raises(InputError, match=r"3.*unknown measure 'chains'; did you mean 'chain'"):
        read_achievements(path)
