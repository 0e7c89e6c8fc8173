"""The archive that `export` writes, unpacked and played as a player would."""

import configparser
import json
import os
import re
import shutil
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest
from tests.ship.kit import BOT_GAME, LATER_MODES, PLAY, answer, fingerprint, here, run

from pour_decisions.core.paths import project_root
from pour_decisions.launcher import workspace

pytestmark = pytest.mark.engine
NOBODY = 65534


@dataclass
class Player:
    build: Path
    home: Path
    tools: Path
    archive_bytes: int

    def options(self, **variables):
        """No Python, Godot or compiler on PATH, and no rights over the build."""
        environment = {"HOME": str(self.home), "PATH": str(self.tools), "LANG": "C", "PYTHONHOME": "/nowhere"}
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
        return {"env": environment | variables, "cwd": "/", **user}

    @property
    def game(self):
        return self.build / "pour-decisions"


@pytest.fixture(scope="module")
def player(engine):
    # pytest's own folders are closed to other users.
    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as patch:
        top = Path(name)
        top.chmod(0o755)
        patch.delenv("PY4GODOT", raising=False)
        made = here("export", "--out", top / "out%20", "--json")
        games, home, tools = top / "私の games: 100%", top / "家 home", top / "tools"
        for folder in (games, home, tools):
            folder.mkdir()
        shutil.rmtree(made["folder"])
        run("tar", "--extract", "--file", made["archive"], "--directory", games)
        run("chmod", "-R", "a-w", games)
        home.chmod(0o777)
        for tool in ("dirname", "readlink"):
            (tools / tool).symlink_to(shutil.which(tool))
        player = Player(games / "pour-decisions", home, tools, Path(made["archive"]).stat().st_size)
        with tarfile.open(made["archive"]) as archive:
            assert archive.next().name == "pour-decisions"
        yield player
        run("chmod", "-R", "u+w", games)


def test_a_bot_gets_the_hash_of_simulate_and_only_the_first_start_compiles(player):
    untouched, cache = fingerprint(player.build), player.home / ".cache" / "pour-decisions" / "jit"
    expected = here("simulate", *BOT_GAME)["hash"]
    assert answer(player.game, *PLAY, **player.options())["hash"] == expected
    compiled = fingerprint(cache)
    assert any(path.suffix == ".nbc" for path in compiled)

    link = player.home / "a link"
    link.symlink_to(player.game)
    assert answer(link, "simulate", *BOT_GAME, **player.options())["hash"] == expected
    assert fingerprint(cache) == compiled
    assert fingerprint(player.build) == untouched


def test_it_holds_the_rules_data_and_scenes_of_every_mode(player):
    game = player.build / "game"
    loose = workspace.project_files(["data", "python/nodes", "python/pour_decisions"])
    assert [name for name in loose if not name.endswith((".uid", ".gdignore")) and not (game / name).is_file()] == []
    pack = (game / "pour-decisions.pck").read_bytes()
    scenes = workspace.project_files(["scenes/**/*.tscn"])
    assert set(LATER_MODES) < {Path(name).parts[1] for name in scenes}
    assert [name for name in scenes if f"{name}.remap".encode() not in pack] == []
    circuit = ("simulate", "--mode", "circuit", *BOT_GAME)
    assert answer(player.game, *circuit, **player.options())["hash"] == here(*circuit)["hash"]


@pytest.mark.long
@pytest.mark.parametrize("mode", LATER_MODES)
def test_the_other_modes_play_with_the_hash_of_simulate(player, mode):
    played = answer(player.game, *PLAY, "--mode", mode, **player.options())
    assert played["hash"] == here("simulate", *BOT_GAME, "--mode", mode)["hash"]


def test_the_trimmed_packages_still_draw_and_refuse_clearly(player):
    scene = player.build / "game" / "examples" / "mud.yaml"
    run(player.game, "pour", scene, "--gif", player.home / "pour.gif", **player.options())
    assert (player.home / "pour.gif").read_bytes().startswith(b"GIF89a")
    for command, cause in (("play", "no display"), ("editor", "source"), ("export", "source")):
        assert cause in run(player.game, command, status=2, **player.options()).stderr


def test_an_exception_names_the_log_and_the_next_start_has_the_run(player, xvfb_display):
    nodes, saves = player.build / "game" / "python" / "nodes", player.home / "saves"
    nodes.chmod(0o755)
    (nodes / "accident").mkdir()
    shutil.copy(Path(__file__).with_name("accident.py"), nodes / "accident" / "routes.py")
    options = player.options(DISPLAY=xvfb_display, POUR_DECISIONS_HOME=str(saves))
    try:
        crashed = run(player.game, "--seed", "accident", "--speed", "0", status=1, **options).stderr
        again = run(player.game, **options).stderr
    finally:
        shutil.rmtree(nodes / "accident")
    before, after = (json.loads(re.search(r"SEEN (.*)", log)[1]) for log in (crashed, again))
    assert str(saves / "logs" / "errors.log") in before["texts"]
    assert "a planted accident" in (saves / "logs" / "errors.log").read_text(encoding="utf-8")
    assert str(saves / "logs" / "engine.log") in crashed
    assert "signal 9" in (saves / "logs" / "engine.previous.log").read_text(encoding="utf-8")
    assert after["hash"] == before["hash"]


def test_it_is_small_and_names_nothing_of_this_checkout(player):
    assert player.archive_bytes <= 200e6
    own = [player.build / "game" / part for part in ("python", "addons", "data")]
    files = [*player.build.glob("*"), *player.build.glob("game/*"), *(path for top in own for path in top.rglob("*"))]
    secret = os.fsencode(project_root() / "python")
    assert [path for path in files if path.is_file() and secret in path.read_bytes()] == []


def test_everything_carried_has_its_licence(player):
    licences = {folder.name.lower(): folder for folder in (player.build / "licences").iterdir() if folder.is_dir()}
    assert all(any(file.stat().st_size > 200 for file in folder.iterdir()) for folder in licences.values())
    packages = {path.name.partition("-")[0].lower() for path in player.build.rglob("*.dist-info")}
    assert {"numpy", "numba", "llvmlite"} < packages <= {name.replace("-", "_") for name in licences}
    assert {"godot", "python"} < licences.keys()
    assert any(name.startswith(("libc6", "glibc")) for name in licences)
    assert (licences["pour-decisions"] / "OFL.txt").is_file()


def test_the_menu_entry_starts_this_build(player):
    entry = player.home / ".local" / "share" / "applications" / "pour-decisions.desktop"
    run(player.build / "add-to-menu", **player.options())
    settings = configparser.ConfigParser(interpolation=None)
    settings.read(entry, encoding="utf-8")
    assert Path(settings["Desktop Entry"]["Icon"]).is_file()
    command = settings["Desktop Entry"]["Exec"].replace("%%", "%")
    assert "simulate" in run("/bin/sh", "-c", f"{command} --help", **player.options(PATH=os.defpath)).stdout
    run(player.build / "add-to-menu", "--remove", **player.options())
    assert not entry.exists()


def test_a_folder_that_is_not_a_build_is_left_alone(tmp_path):
    mine = tmp_path / "pour-decisions" / "notes.txt"
    mine.parent.mkdir()
    mine.touch()
    assert "left alone" in run(sys.executable, "-m", "pour_decisions", "export", "--out", tmp_path, status=2).stderr
    assert mine.exists()
