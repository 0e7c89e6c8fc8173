"""Saving and loading at any action changes nothing that follows, in the real Lab."""

import pytest

from pour_decisions.core.game import ask_bot, is_finished
from pour_decisions.modes import get_mode
from pour_decisions.storage.player import Player
from pour_decisions.storage.replays import read_replay, verify
from pour_decisions.storage.run import Run
from pour_decisions.storage.saves import read_save, save_text


def play_twins(path, seed, options, bots, rounds):
    """Plays a game straight through, beside a twin that is saved and loaded before every action."""
    mode = get_mode("lab")
    straight, twin = Run.start(mode, seed, options), Run.start(mode, seed, options)
    players = {name: mode.new_bot(name, seed) for name in ("greedy", "random")}
    while not is_finished(straight.game, rounds):
        path.write_bytes(save_text(twin).encode())
        twin = read_save(path, mode)
        assert twin.game.snapshot() == straight.game.snapshot()
        action = ask_bot(players[bots(straight.game)], straight.game)
        twin.apply(mode.parse_action(str(action)))
        straight.apply(action)
        assert twin.recording == straight.recording
    return straight


def careful_pours_and_careless_shopping(game):
    return "greedy" if game.phase == "pouring" else "random"


def varied_options(number):
    content = get_mode("lab").content
    decks, beakers = list(content.decks), list(content.beakers)
    return {"deck": decks[number % len(decks)], "beaker": beakers[number % len(beakers)], "stake": str(number % 9)}


@pytest.mark.parametrize("number", range(4))
def test_saving_and_loading_at_every_action_changes_nothing(tmp_path, number):
    options = varied_options(number)
    run = play_twins(tmp_path / "save.yaml", f"S{number}", options, careful_pours_and_careless_shopping, rounds=4)
    assert run.game.rounds >= 1


@pytest.mark.long
@pytest.mark.parametrize("number", range(4))
def test_nor_does_it_in_whole_runs(tmp_path, number):
    options = {**varied_options(4 + number), "stake": "0"}
    assert play_twins(tmp_path / "save.yaml", f"L{number}", options, lambda _: "greedy", rounds=30).game.rounds >= 1


def test_a_run_quit_after_every_action_ends_as_one_replay():
    mode = get_mode("lab")
    bot = mode.new_bot("random", "A")
    with Player() as player:
        run = player.start_run(mode, "A")
    while not run.game.over:
        with Player() as player:
            run = player.saved_run(mode)
            run.apply(ask_bot(bot, run.game))
        assert player.take_notices() == []
    assert verify(read_replay(player.replay_path(run)), mode).summary() == run.summary()
    assert player.progress("lab").runs == 1
