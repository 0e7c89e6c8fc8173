"""Working copies, py4godot releases and exported builds, with stand-ins for the programs."""

import shutil
from pathlib import Path

import pytest

from pour_decisions.launcher import exported, start, upstream, workspace
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.platforms import LINUX, MACOS, WINDOWS
from pour_decisions.launcher.process import LEAKS, LOST_CALLBACKS, Launch, run_engine
from pour_decisions.launcher.requirements import game_packages


def test_a_working_copy_follows_its_source_and_keeps_what_the_engine_wrote(tmp_path):
    source, copy = tmp_path / "source", tmp_path / "私の copy"
    source.mkdir()
    for name in ("edited", "removed", "rewritten", "lost"):
        (source / name).write_text("first")
    (source / "lost").chmod(0o400)

    def mirrored():
        workspace.mirror(workspace.folder_files(source, "in"), copy, tmp_path / "record")
        return {path.name: path.read_text() for path in (copy / "in").iterdir()}

    mirrored()
    assert (copy / "in/lost").stat().st_mode & 0o200
    (source / "edited").write_text("second")
    (source / "removed").unlink()
    (copy / "in/lost").unlink()
    for name in ("rewritten", "made"):
        (copy / "in" / name).write_text("engine")
    assert mirrored() == {"edited": "second", "lost": "first", "rewritten": "engine", "made": "engine"}
    (tmp_path / "record").write_text("damaged")
    assert mirrored()["rewritten"] == "first"


@pytest.fixture
def release(tmp_path):
    folder = tmp_path / "私の download" / "addons" / "py4godot"
    for name in ("cpython-3.14.3-linux64", "cpython-3.14.3-windows64"):
        (folder / name).mkdir(parents=True)
    (folder / "python.gdextension").touch()
    return folder


def test_a_release_is_found_at_any_depth_that_unpacking_leaves(release, monkeypatch):
    for named in (release, release.parent, release.parents[1]):
        monkeypatch.setenv("PY4GODOT", str(named))
        assert upstream.named_release() == upstream.Release(release)
    monkeypatch.setenv("PY4GODOT", "")
    assert upstream.named_release() is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [("nothing", "does not exist"), ("python.gdextension", "not a folder"), ("cpython-3.14.3-linux64", "holds no")],
)
def test_a_wrong_release_is_an_error_and_not_a_fallback(release, monkeypatch, name, cause):
    monkeypatch.setenv("PY4GODOT", str(release / name))
    with pytest.raises(SetupError, match=cause):
        start.run_game([], headless=True, strict=True)


def test_each_platform_has_its_own_interpreter(release):
    found = upstream.Release(release)
    assert found.interpreter(LINUX).executable.as_posix().endswith("linux64/python/bin/python3.14")
    assert "windows64/python/Lib/site-packages/" in found.interpreter(WINDOWS).packages.as_posix()
    with pytest.raises(SetupError, match=r"no interpreter for macos.*it has: cpython-3.14.3-linux64"):
        found.interpreter(MACOS)


def test_the_game_needs_no_build_tool_and_windows_gets_its_own_packages():
    linux, windows = game_packages(LINUX.markers), game_packages(WINDOWS.markers)
    assert {"numba", "llvmlite", "pydantic-core"} < linux.keys() < windows.keys()
    assert not {"scons", "patchelf", "pytest", "matplotlib"} & windows.keys()


@pytest.fixture
def build(tmp_path, make_program, monkeypatch):
    monkeypatch.delenv("LD_LIBRARY_PATH", raising=False)

    def make(glibc, starts=True):
        game = make_program("game/pour-decisions.x86_64", f"sys.exit({int(not starts)})").parent
        shutil.copy(Path(__file__).parents[1] / "ship/fixtures/launch.v1.json", game / exported.MANIFEST)
        loader = make_program("ld.so", f"print('stable release version {glibc}.')") if glibc else tmp_path / "none"
        monkeypatch.setattr(exported, "SYSTEM_LOADER", loader)
        return game

    return make


@pytest.mark.parametrize(
    ("glibc", "starts", "carried"),
    [("2.36", True, True), ("2.9", True, True), (None, True, True), ("2.43", True, False), ("2.100", False, True)],
)
def test_the_players_loader_is_used_when_it_is_new_enough_and_works(build, glibc, starts, carried):
    launch = exported.exported_launch(build(glibc, starts))
    assert (launch.command[0].name == exported.CARRIED_LOADER) == carried
    assert launch.variables == ({} if carried else {"LD_LIBRARY_PATH": "$ORIGIN/libraries"})


@pytest.mark.parametrize("text", ["", "[]", '{"program": "pour-decisions.x86_64", "upstream": false, "format": 2}'])
def test_a_damaged_build_says_so(build, text):
    game = build("2.36")
    (game / exported.MANIFEST).write_text(text)
    with pytest.raises(SetupError, match="Unpack the game again"):
        exported.exported_launch(game)


@pytest.mark.parametrize(
    ("line", "excused"),
    [
        ("ERROR: Attempt to disconnect a nonexistent connection from 'A'. Signal: 'x', callable: ''.", True),
        ("ERROR: Attempt to disconnect a nonexistent connection from 'A'. Signal: 'x', callable: 'A::b'.", False),
        ("WARNING: ObjectDB instances leaked at exit (run with --verbose for details).", True),
        ("ERROR: 3 resources still in use at exit (run with --verbose for details).", True),
        ("ERROR: Node not found", False),
    ],
)
def test_only_known_complaints_are_excused(make_program, capfd, line, excused):
    engine = make_program("godot", f"print({line!r}); print('   at: somewhere'); print('the end')")
    assert run_engine(Launch([engine], excused=(LEAKS, LOST_CALLBACKS)), strict=True) == int(not excused)
    assert capfd.readouterr().err.startswith("the end") == excused
    assert run_engine(Launch([engine]), strict=True) == 1


def test_a_players_game_is_logged_and_survives_a_folder_that_cannot_be_written(make_program, monkeypatch, player_home):
    monkeypatch.setattr(start, "game_launch", lambda: Launch([make_program("godot", "print('砂')")]))
    monkeypatch.setattr(start, "_window_options", list)
    assert start.run_game([], headless=False, strict=True) == 0
    assert list(player_home.iterdir()) == []
    (player_home / "logs").touch()
    assert start.run_game([], headless=False, strict=False) == 0
    (player_home / "logs").unlink()
    assert start.run_game([], headless=False, strict=False) == 0
    assert (player_home / "logs" / "engine.log").read_text(encoding="utf-8") == "砂\n"


def test_a_bots_game_ends_at_an_exception_that_py4godot_only_logs(make_program, capfd):
    engine = make_program("godot", "print('ERROR: An Exception happened\\nTraceback', flush=True); time.sleep(600)")
    assert run_engine(Launch([engine]), strict=True) == 1
    assert "Traceback" in capfd.readouterr().err
