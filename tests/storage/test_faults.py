"""Damaged files, newer files, a disk that refuses, and a game that dies while it saves."""

import os
import shutil

import pytest
from tests.storage.toy import GOAL, ToyMode, roll

from pour_decisions.storage.errors import WriteError
from pour_decisions.storage.notices import Trouble
from pour_decisions.storage.player import Player
from pour_decisions.storage.replays import read_replay, verify

TOY = ToyMode()


@pytest.fixture
def save(player_home):
    """The save of a run after three actions."""
    with Player() as player:
        roll(player.start_run(TOY, "A"), 3)
    return player_home / "saves" / "toy.yaml"


def troubles(player):
    return [notice.trouble for notice in player.take_notices()]


def make_newer(path):
    path.write_text(path.read_text().replace("version: 1", "version: 2\nnovelty: true"))
    return path.read_bytes()


DAMAGE = {
    "empty": lambda text: b"",
    "zeroed": lambda text: bytes(len(text)),
    "noise": lambda text: bytes(range(128, 256)),
    "last line lost": lambda text: b"".join(text.splitlines(keepends=True)[:-1]),
    "bad state": lambda text: text.replace(b"rounds: 3", b"rounds: many"),
    "bad stake": lambda text: text.replace(b"options: {}", b"options: {stake: high}"),
    "another mode": lambda text: text.replace(b"mode: toy", b"mode: lab"),
    "another format": lambda text: text.replace(b"format: save", b"format: replay"),
    "no version": lambda text: text.replace(b"version: 1\n", b""),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_a_damaged_save_is_set_aside_and_play_goes_on_from_the_backup(save, name):
    damaged = DAMAGE[name](save.read_bytes())
    save.write_bytes(damaged)
    with Player() as player:
        run = player.saved_run(TOY)
        assert run.game.rounds == 2
        found, recovered = map(str, player.take_notices())
        roll(run, 3).apply("retire")
    assert found.startswith(f"A file was damaged ({save}:")
    assert found.endswith("It is kept as toy.damaged-1.yaml.")
    assert recovered == "Play goes on from the backup, toy.backup.yaml."
    assert save.with_name("toy.damaged-1.yaml").read_bytes() == damaged
    assert verify(read_replay(player.replay_path(run)), TOY).game.rounds == 5


def test_a_fault_in_the_state_is_given_its_line(save):
    line = save.read_text().split("rounds: 3")[0].count("\n") + 1
    save.write_bytes(DAMAGE["bad state"](save.read_bytes()))
    with Player() as player:
        player.saved_run(TOY)
        assert player.take_notices()[0].problem.line == line


def test_a_save_cut_short_anywhere_is_noticed(save):
    whole = save.read_bytes()
    for length in range(len(whole) - 1):
        save.write_bytes(whole[:length])
        with Player() as player:
            assert player.saved_run(TOY).game.rounds == 2
        save.with_name("toy.damaged-1.yaml").unlink()


def test_with_the_backup_damaged_too_both_are_kept(save):
    save.write_text("{")
    save.with_name("toy.backup.yaml").write_text("[")
    with Player() as player:
        assert player.saved_run(TOY) is None
        assert troubles(player) == [Trouble.DAMAGED, Trouble.DAMAGED]
        player.start_run(TOY, "B").apply("retire")
    assert sorted(path.read_text() for path in save.parent.iterdir()) == ["[", "{"]


def test_a_damaged_profile_goes_on_from_its_backup_and_the_save_restores_the_win(player_home):
    with Player() as player:
        roll(player.start_run(TOY, "A"), GOAL)
    whole = (player_home / "profile.yaml").read_text()
    (player_home / "profile.yaml").write_text(whole[:-12])
    with Player() as player:
        assert troubles(player) == [Trouble.DAMAGED, Trouble.RECOVERED]
        player.saved_run(TOY)
    assert (player_home / "profile.yaml").read_text() == whole


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_by_a_windows_editor_open_cleanly(save, player_home, encoding):
    for path in (save, player_home / "profile.yaml"):
        path.write_text(path.read_text().replace("toy", "Toy"), encoding=encoding, newline="\r\n")
    with Player() as player:
        assert (player.progress("toy").runs, player.saved_run(TOY).game.rounds, troubles(player)) == (1, 3, [])


def test_a_newer_save_stays_in_place_until_a_new_run_needs_the_name_and_is_kept_then(save):
    newer = [make_newer(path) for path in (save, save.with_name("toy.backup.yaml"))]
    with Player() as player:
        assert player.saved_run(TOY) is None
        assert "a newer release wrote this save: its format version is 2" in str(player.take_notices()[0])
    assert save.read_bytes() == newer[0]
    with Player() as player:
        roll(player.start_run(TOY, "B"), 3).apply("retire")
    assert troubles(player) == [Trouble.NEWER, Trouble.MOVED]
    kept = {path.name: path.read_bytes() for path in save.parent.iterdir()}
    assert kept == {"toy.newer-1.yaml": newer[0], "toy.backup.newer-1.yaml": newer[1]}


def test_a_newer_profile_is_kept(save, player_home):
    newer = make_newer(player_home / "profile.yaml")
    with Player() as player:
        roll(player.start_run(TOY, "B"), GOAL)
    assert troubles(player) == [Trouble.NEWER, Trouble.MOVED]
    assert (player_home / "profile.newer-1.yaml").read_bytes() == newer


def test_a_save_that_the_system_will_not_open_is_not_called_damaged(save, tmp_path):
    save.unlink()
    save.symlink_to(tmp_path / "unplugged drive" / "toy.yaml")
    with Player() as player:
        run = player.saved_run(TOY)
        assert troubles(player) == [Trouble.UNOPENED, Trouble.RECOVERED]
        assert save.is_symlink()
        run.apply("roll")
    assert save.with_name("toy.unreadable-1.yaml").is_symlink()


def test_a_full_disk_is_reported_once_and_nothing_is_lost(save, disk):
    before = save.read_bytes()
    with Player() as player:
        disk.full = True
        roll(player.saved_run(TOY), GOAL)
        with pytest.raises(WriteError, match="No space left on device"):
            player.flush()
        assert troubles(player) == [Trouble.NOT_SAVED]
        assert save.read_bytes() == before
        disk.full = False
    with Player() as player:
        assert (player.progress("toy").wins, player.saved_run(TOY).game.rounds) == (1, 3 + GOAL)


def test_a_finished_run_keeps_its_save_until_its_replay_is_written(save, player_home):
    (player_home / "replays").write_text("in the way")
    with pytest.raises(WriteError, match="replays"), Player() as player:
        player.saved_run(TOY).apply("retire")
    (player_home / "replays").unlink()
    with Player() as player:
        assert player.saved_run(TOY) is None
    (replay,) = (player_home / "replays").iterdir()
    assert verify(read_replay(replay), TOY).game.over
    assert not save.exists()


def test_dying_at_any_step_of_a_write_loses_at_most_one_action_and_counts_the_win_once(tmp_path, monkeypatch):
    home, moments, applied = tmp_path / "home", [], 0

    def photographing(function):
        def call(*arguments):
            moments.append((applied, shutil.copytree(home, tmp_path / str(len(moments)))))
            return function(*arguments)

        return call

    with Player(home) as player, monkeypatch.context() as patch:
        run = player.start_run(TOY, "A")
        player.flush()
        for name in ("fsync", "replace", "unlink"):
            patch.setattr(os, name, photographing(getattr(os, name)))
        for action in ["roll"] * GOAL + ["retire"]:
            applied += 1
            run.apply(action)
            player.flush()

    assert len(moments) > 30
    for applied, folder in moments:
        with Player(folder) as player:
            if resumed := player.saved_run(TOY):
                assert len(resumed.recording.steps) in (applied - 1, applied)
                roll(resumed, GOAL - resumed.game.rounds).apply("retire")
            assert Trouble.DAMAGED not in troubles(player)
        with Player(folder) as player:
            assert (player.progress("toy").runs, player.progress("toy").wins, player.saved_run(TOY)) == (1, 1, None)
        (replay,) = (folder / "replays").glob("toy*")
        assert read_replay(replay).recording == run.recording
