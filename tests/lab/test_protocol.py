"""The Lab keeps the Game protocol's promises, whatever is done to it."""

import copy
from collections import defaultdict

import pytest
from tests.lab.kit import CONTENT, in_round, in_shop, new_game

from pour_decisions.core.errors import IllegalActionError, SnapshotError
from pour_decisions.core.game import play_out
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab import actions
from pour_decisions.lab.live_values import live_value
from pour_decisions.lab.mode import BOTS, LabMode
from pour_decisions.lab.post_mortem import post_mortem
from pour_decisions.lab.state import Phase

MODE = LabMode()


def wander(seed, steps):
    """Random legal actions, each kind as likely as another, in runs that are given money and are seldom lost."""
    random, game = RandomStream(seed, "wander"), None
    for step in range(steps):
        if game is None or game.over:
            options = {"deck": random.choice(list(CONTENT.decks)), "beaker": random.choice(list(CONTENT.beakers))}
            holding = random.shuffled(CONTENT.catalysts)[:5]
            game = new_game(f"{seed}{step}", holding=holding, options={**options, "stake": str(random.below(9))})
            game.state.round_index = 3 * random.below(8)
        if game.phase == Phase.CASH_OUT:
            game.state.money += random.below(25)
        if game.phase == Phase.POURING and game.state.round.pours_left == 1 and random.chance(85):
            game.state.round.score = game.state.round.target
        kinds = defaultdict(list)
        for action in game.legal_actions():
            kinds[action.word].append(action)
        assert kinds, f"a dead end in {game.phase}"
        word = random.weighted(list(kinds), [1 if word in ("sell", "move") else 8 for word in kinds])
        action = random.choice(kinds[word])
        game.apply(action)
        yield game, action


@pytest.mark.parametrize("steps", [3000, pytest.param(60_000, marks=pytest.mark.long)])
def test_random_legal_actions_never_raise_owe_money_or_get_stuck(steps):
    words = set()
    for game, action in wander("soak", steps):
        words.add(action.word)
        assert game.state.money >= 0
        assert MODE.parse_action(str(action)) == action
        assert all(live_value(CONTENT, game.state, slot).kind for slot in range(len(game.state.catalysts)))
        if game.phase == Phase.DEFEAT:
            assert post_mortem(CONTENT, game.state).short_by
    assert len(words) == 14


def test_a_snapshot_of_any_state_restores_it():
    for game, _ in wander("snapshots", 300):
        assert MODE.restore(game.snapshot()).hash() == game.hash()


@pytest.mark.parametrize(
    "action",
    [
        actions.Pour(5, 48), actions.Pour(-1, 48), actions.Pour(0, 96), actions.Pour(0, 48, 50), actions.Pour(0, 48, 3),
        actions.Pour(0, 48.0), actions.Swap(()), actions.Swap((9,)), actions.Sell(0), actions.MoveCatalyst(0, 1),
        actions.Buy(0), actions.Collect(), actions.StartRound(), actions.GoEndless(), "pour 0 48 0",
    ],
    ids=repr,
)  # fmt: skip
def test_an_illegal_action_raises_and_changes_nothing(action):
    game = in_round()
    before = game.hash()
    with pytest.raises(IllegalActionError):
        game.apply(action)
    assert game.hash() == before


def test_every_listed_action_is_allowed():
    for game in (in_round(holding=["bellows", "domino"]), in_shop()):
        assert not any(map(game.refusal, game.legal_actions()))


def test_copies_previews_and_forks_leave_the_game_alone():
    game = in_round(holding=["stoker", "monsoon", "test_tube_mirror"])
    before = game.hash()
    game.score_preview(actions.Pour(0, 40))
    game.arcs(actions.Pour(0, 40, 20))
    for other in (game.copy(), game.fork("x")):
        other.apply(actions.Pour(0, 40))
        other.apply(actions.Swap((0, 1)))
    assert game.hash() == before


def test_a_fork_knows_nothing_of_the_seed_or_the_piles_order():
    game = in_round()
    twin = game.copy()
    twin.state.seed = "another"
    twin.state.round.draw_pile = game.state.round.draw_pile[::-1]
    assert twin.hash() != game.hash()
    assert twin.fork("x").hash() == game.fork("x").hash()


@pytest.mark.parametrize("line", ["", "dance", "pour", "pour a b", "pour 1 2 3 4", "sell 1.5", "collect 1"])
def test_text_that_is_no_action_is_refused(line):
    with pytest.raises(ValueError, match=r"action|write"):
        MODE.parse_action(line)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("money",), -1, "greater than or equal to 0"),
        (("stake",), 9, "highest stake is 8"),
        (("deck", 0, "material"), "watr", "did you mean 'water'"),
        (("catalysts", 0, "id"), "nothing_at_all", "unknown catalyst"),
        (("round", "hand"), [0, 0, 99], "each vial of the deck once"),
        (("round", "target"), "0", "above zero"),
        (("round", "beaker", "rows", 5), "..", "row 6 of the beaker"),
        (("round", "pours_left"), 0, "a pour left"),
        (("phase",), "shop", "needs the key 'shop'"),
    ],
)
def test_an_impossible_snapshot_is_refused_with_its_place(path, value, cause):
    snapshot = node = copy.deepcopy(in_round(holding=["bellows"]).snapshot())
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = value
    with pytest.raises(SnapshotError, match=cause) as refusal:
        MODE.restore(snapshot)
    assert refusal.value.location[0] == path[0]


def finished(bot, seed, rounds=None):
    game = MODE.new_game(seed)
    words = [action.word for action in play_out(MODE.new_bot(bot, seed), game, rounds)]
    return game, words


@pytest.mark.parametrize("bot", BOTS)
def test_each_bot_plays_the_same_game_twice(bot):
    assert finished(bot, " Same seed ", 2)[0].hash() == finished(bot, "SAME SEED", 2)[0].hash()


def test_greedy_shops_and_outlasts_random():
    runs = [finished("greedy", str(seed), 5) for seed in range(3)]
    assert all("buy" in words for _, words in runs)
    assert sum(game.rounds for game, _ in runs) > sum(finished("random", str(seed), 5)[0].rounds for seed in range(3))
