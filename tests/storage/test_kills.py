"""The game is killed while it saves, and a second copy is started beside it."""

import json
import subprocess
import sys
import time

import pytest
from tests.storage.toy import ToyMode

from pour_decisions.core.paths import project_root
from pour_decisions.modes import MODE_NAMES
from pour_decisions.storage import disk
from pour_decisions.storage.claim import claim_folder
from pour_decisions.storage.errors import FolderInUseError
from pour_decisions.storage.player import Player
from pour_decisions.storage.saves import read_save


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
@pytest.mark.parametrize("kills", [10, pytest.param(1000, marks=pytest.mark.long)])
@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_killed_game_goes_on_from_its_last_action_or_the_one_before(player_home, mode, kills):
    command = [sys.executable, "-m", "tests.storage.killing", mode, str(kills), str(player_home)]
    done = subprocess.run(command, cwd=project_root(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    assert len(found["losses"]) == kills
    assert set(found["losses"]) <= {-1, 0, 1}
    assert found["mid_write"] >= kills // 50


def test_play_never_runs_more_than_one_action_ahead_of_a_slow_disk(player_home, monkeypatch):
    write, landed = disk.write_atomically, []

    def slowly(path, text, backup=None):
        time.sleep(0.02)
        write(path, text, backup)
        if path.parent.name == "saves":
            landed.append(len(read_save(path, ToyMode()).recording.steps))

    monkeypatch.setattr(disk, "write_atomically", slowly)
    with Player() as player:
        run = player.start_run(ToyMode(), "A")
        for played in range(1, 4):
            run.apply("roll")
            assert landed[-1] >= played - 1


def test_a_folder_has_one_game_at_a_time(player_home):
    with claim_folder(player_home), pytest.raises(FolderInUseError, match="already open"):
        claim_folder(player_home, patience=0)
    claim_folder(player_home, patience=0).close()


def test_a_killed_game_does_not_keep_its_folder(player_home):
    script = "import sys; from pathlib import Path; from pour_decisions.storage.claim import claim_folder\n"
    script += "claim = claim_folder(Path(sys.argv[1])); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, player_home], **pipes) as first:
        first.stdout.readline()
        with pytest.raises(FolderInUseError):
            claim_folder(player_home, patience=0)
        first.kill()
    claim_folder(player_home, patience=0).close()


def test_a_folder_that_cannot_be_written_is_left_for_the_first_save_to_report(tmp_path):
    (tmp_path / "file").touch()
    with claim_folder(tmp_path / "file" / "home"):
        assert [path.name for path in tmp_path.iterdir()] == ["file"]
