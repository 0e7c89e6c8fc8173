"""Runs, the profile and replays when the disk behaves. Each `with Player()` is one start of the game."""

import pytest
from tests.storage.toy import GOAL, ToyMode, roll

from pour_decisions.core.errors import IllegalActionError, InputError
from pour_decisions.storage import recording
from pour_decisions.storage.player import Player
from pour_decisions.storage.replays import read_replay, verify
from pour_decisions.storage.run import Run

TOY = ToyMode()


def standing(mode="toy"):
    with Player() as player:
        progress = player.progress(mode)
    return progress.open_stake, progress.runs, progress.wins


def test_a_new_player_has_nothing_and_leaves_nothing(player_home):
    with Player() as player:
        assert (player.saved_run(TOY), player.take_notices()) == (None, [])
    assert standing() == (0, 0, 0)
    assert list(player_home.iterdir()) == []


def test_a_run_continued_after_every_action_gives_one_whole_replay(player_home):
    with Player() as player:
        player.start_run(TOY, " 砂 [b]1e3 ")
    for action in ["roll"] * 7 + ["retire"]:
        with Player() as player:
            run = player.saved_run(TOY)
            run.apply(action)
            assert player.take_notices() == []
    straight = roll(Run.start(TOY, "砂 [B]1E3"), 7)
    straight.apply("retire")
    assert verify(read_replay(player.replay_path(run)), TOY).recording == straight.recording
    assert player.saved_run(TOY) is None
    assert list((player_home / "saves").iterdir()) == []


def test_each_mode_has_its_own_save_and_progress():
    other = ToyMode(name="other")
    with Player() as player:
        roll(player.start_run(TOY, "A"), 1)
        roll(player.start_run(other, "B"), GOAL)
    with Player() as player:
        assert [player.saved_run(mode).game.rounds for mode in (TOY, other)] == [1, GOAL]
    assert (standing(), standing("other")) == ((0, 1, 0), (1, 1, 1))


def test_a_refused_action_or_option_changes_nothing():
    with Player() as player:
        run = roll(player.start_run(TOY, "A"), 2)
        with pytest.raises(IllegalActionError):
            run.apply("cheat")
        with pytest.raises(InputError, match="unknown option 'deck'"):
            player.start_run(TOY, "B", {"deck": "none"})
    with Player() as player:
        assert player.saved_run(TOY).recording == roll(Run.start(TOY, "A"), 2).recording
    assert standing() == (0, 1, 0)


def test_a_new_run_keeps_the_old_ones_replay_and_the_old_one_stops_saving():
    with Player() as player:
        old = roll(player.start_run(TOY, "../OLD"), 2)
        replay = player.replay_path(old)
        player.start_run(TOY, "NEW")
        old.apply("retire")
    assert replay.parent == player.folder / "replays"
    assert verify(read_replay(replay), TOY).game.rounds == 2
    with Player() as player:
        assert player.saved_run(TOY).recording.seed == "NEW"


def test_a_save_opens_after_a_retuning_and_its_recording_says_so():
    retuned = ToyMode(sides=20)
    with Player() as player:
        before = roll(player.start_run(TOY, "A"), 3).game.hash()
    with Player() as player:
        run = player.saved_run(retuned)
        assert (run.game.hash(), player.take_notices()) == (before, [])
        roll(run, 2)
    with Player() as player:
        run = player.saved_run(retuned)
        run.apply("retire")
    (change,) = read_replay(player.replay_path(run)).recording.content_changes
    assert (change.after_action, change.content_hash) == (3, retuned.content_hash)


def test_a_win_counts_once_however_often_the_run_is_continued():
    with Player() as player:
        roll(player.start_run(TOY, "A"), GOAL)
    assert standing() == (1, 1, 1)
    for action in ("roll", "roll", "retire"):
        with Player() as player:
            player.saved_run(TOY).apply(action)
        assert standing() == (1, 1, 1)


def test_a_win_opens_the_next_stake_and_none_closes():
    history = [(0, False, 0), (0, True, 1), (1, True, 2), (0, True, 2), (2, False, 2), (7, True, 8), (3, True, 8)]
    for stake, won, opened in history:
        with Player() as player:
            roll(player.start_run(TOY, "SAME", {"stake": str(stake)}), GOAL if won else 1).apply("retire")
        assert standing()[0] == opened
    assert standing() == (8, 7, 5)
    assert len(list((player.folder / "replays").iterdir())) == 7


def test_an_autosave_serialises_only_the_newest_action(monkeypatch):
    dumped, to_yaml = [], recording.to_yaml
    with Player() as player:
        run = roll(player.start_run(TOY, "A"), 40)
        player.flush()
        monkeypatch.setattr(recording, "to_yaml", lambda value: dumped.append(value) or to_yaml(value))
        run.apply("roll")
    assert repr(dumped).count("roll") == 1
