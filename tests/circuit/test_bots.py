import json

from tests.circuit.kit import (
    CHECKPOINT,
    MODE,
    STONE,
    me,
    move,
    put,
    stop_on,
    table,
)

from pour_decisions.balance.batch import Batch
from pour_decisions.balance.circuit.study import CircuitStudy
from pour_decisions.balance.runner import summarise
from pour_decisions.circuit.actions import (
    Cast,
    Invade,
    LevelUp,
    Pass,
    Summon,
)
from pour_decisions.circuit.state import Phase
from pour_decisions.core.game import ask_bot


def choice(game, bot="greedy"):
    return ask_bot(MODE.new_bot(bot, "a"), game)


def test_greedy_puts_a_creature_on_its_own_element():
    game = table(["phoenix", "siren"])
    stop_on(game, 9)
    assert choice(game) == Summon(1)


def test_greedy_invades_only_with_a_chance():
    for wounds, wanted in ((50, Invade(0)), (0, Pass())):
        game = put(table(["homunculus"]), 1, 1, "gargoyle", level=3, wounds=wounds)
        stop_on(game, 1)
        assert choice(game) == wanted


def test_greedy_loads_the_die_to_win():
    game = table(["loaded_die"], magic=5000)
    me(game).tile = CHECKPOINT - 6
    assert choice(game) == Cast(0, 6)


def test_the_speculator_buys_more_of_the_stone_that_its_hand_will_raise():
    game = table(["siren", "hydra", "tide_sprite"], deck1="high_tide")
    stop_on(game, STONE)
    plain, keen = choice(game), choice(game, "speculator")
    assert plain.element == keen.element == "water"
    assert keen.count > 2 * plain.count


def test_the_speculator_raises_the_land_that_lifts_its_stones():
    game = put(put(table(magic=300), 1, 0, "siren"), 2, 0, "phoenix")
    move(game, 0, 3)
    for stones, tile in (((20, 0, 0, 0), 2), ((0, 20, 0, 0), 1)):
        me(game).stones = stones
        assert (game.phase, choice(game, "speculator")) == (Phase.LAND, LevelUp(tile, 2))


def study_of(bot, seats, games):
    study = CircuitStudy.load()
    batch = Batch.of(study.mode, bot, "test", {"seats": seats, "first": "random"}, study.observer())
    result = summarise(study, batch, (json.loads(json.dumps(batch.play(number))) for number in range(games)))
    return result, {goal.id: goal for goal in study.goals([result])}


def test_a_study_finds_that_greedy_beats_random_from_either_chair_and_uses_every_tile():
    result, goals = study_of("greedy", "random,human", 12)
    assert result.value("win_rate") == result.tables["bots"].estimate("greedy", "wins").value
    assert {name: goal.verdict for name, goal in goals.items()} == {"beats_random": "met"}
    assert all(result.tables["tiles"].estimate(kind, "uses").value for kind in result.tables["tiles"].rows)


def test_a_study_of_one_game_counts_its_one_winner_and_misses_the_cards_that_it_never_saw():
    result, goals = study_of("greedy", "human,greedy", 1)
    for key in ("decks", "order"):
        assert sorted(row["wins"].value for row in result.tables[key].rows.values()) == [0, 1]
    assert (goals["cards"].verdict, {goals["seat_1"].verdict, goals["seat_2"].verdict}) == (
        "missed",
        {"met", "unclear"},
    )
