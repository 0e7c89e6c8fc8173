import ast
import os
import signal
import subprocess
import sys

import pytest

from pour_decisions.launcher import machine, start
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.process import Launch, in_project, run_quietly

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display and sound")


@pytest.fixture
def engine_does(make_program, monkeypatch):
    def install(code):
        program = make_program("godot", code)
        monkeypatch.setattr(start, "on_our_host", lambda: Launch([program]))
        monkeypatch.delenv("PY4GODOT", raising=False)

    return install


def test_arguments_and_environment_reach_the_engine_and_stdout_stays_clean(engine_does, capfd):
    engine_does("print(ascii([sys.argv[1:], os.environ['PYTHON_HOST_EXECUTABLE'], os.environ['PYTHON_HOST_STRICT']]))")
    assert start.run_game(["--seed", "砂 と 水"], headless=True, strict=True) == 0
    out, err = capfd.readouterr()
    arguments, python, strict = ast.literal_eval(err)
    assert out == ""
    assert arguments[-4:] == ["--headless", "--", "--seed", "砂 と 水"]
    assert (python, strict) == (sys.executable, "1")


@pytest.mark.parametrize(
    ("line", "status"),
    [
        (b"SCRIPT ERROR: ZeroDivisionError", 1),
        (b"SHADER ERROR: Unknown identifier", 1),
        (b"\x1b[1;31mERROR:\x1b[0;91m Node not found", 1),
        (b"WARNING: ObjectDB instances leaked at exit (run with --verbose for details).", 1),
        (b'WARNING: 2 RIDs of type "CanvasItem" were leaked.', 1),
        (b"WARNING: Could not set V-Sync mode", 0),
        (b"seed ERROR: the acid leaked", 0),
        (b"\xff\xfe not text", 0),
    ],
)
def test_only_strict_mode_fails_on_a_logged_fault(engine_does, line, status):
    engine_does(f"os.write(2, {line!r})")
    assert start.run_game([], headless=True, strict=True) == status
    assert start.run_game([], headless=True, strict=False) == 0


def test_engines_own_status_is_kept_and_a_crash_is_a_failure(engine_does, capfd):
    engine_does("print('ERROR: bad input'); sys.exit(2)")
    assert start.run_game([], headless=True, strict=True) == 2
    engine_does("os.kill(os.getpid(), 9)")
    assert start.run_game([], headless=True, strict=False) == 1
    assert "signal 9" in capfd.readouterr().err


def test_terminating_the_launcher_stops_the_engine(make_program):
    engine = make_program("godot", "print(os.getpid(), flush=True); time.sleep(60)")
    code = "from pour_decisions.launcher.process import *; run_engine(Launch(sys.argv[1:]), strict=False)"
    with subprocess.Popen([sys.executable, "-c", code, engine], stderr=subprocess.PIPE) as launcher:
        engine_pid = int(launcher.stderr.readline())
        launcher.terminate()
    assert launcher.returncode == 128 + signal.SIGTERM
    with pytest.raises(ProcessLookupError):
        os.kill(engine_pid, 0)


@on_linux
def test_no_display_is_a_clear_error(engine_does, monkeypatch):
    engine_does("")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    for launch in (lambda: start.run_game([], headless=False, strict=False), start.run_editor):
        with pytest.raises(SetupError, match="no display"):
            launch()
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert machine.window_options()[-2:] == ["--display-driver", "wayland"]


@on_linux
def test_audio_is_dummy_only_without_a_playback_device(monkeypatch, tmp_path):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.delenv("PULSE_SERVER", raising=False)
    monkeypatch.setattr(machine, "SOUND_DEVICES", tmp_path)
    (tmp_path / "timer").touch()
    assert machine.window_options() == ["--audio-driver", "Dummy"]
    (tmp_path / "pcmC0D0p").touch()
    assert machine.window_options() == []


def test_everything_missing_is_named_with_one_command(make_program, monkeypatch):
    monkeypatch.setenv("PATH", str(make_program("bin/apt-get", "").parent))
    monkeypatch.delenv("CC", raising=False)
    with pytest.raises(SetupError, match=r"(?s)a C compiler.*Xvfb, xdotool.*\n  apt-get install gcc .*xvfb xdotool$"):
        machine.require(machine.TO_TEST)


@pytest.mark.parametrize(("prefix", "advice"), [("/usr", "apt-get install libpython3"), ("/opt/py", "--enable-shared")])
def test_advice_on_libpython_depends_on_whose_python_it_is(make_program, monkeypatch, prefix, advice):
    monkeypatch.setenv("PATH", str(make_program("bin/apt-get", "").parent))
    monkeypatch.setattr(sys, "base_prefix", prefix)
    monkeypatch.setattr(machine.sysconfig, "get_config_var", {"LIBDIR": "/nowhere", "LDVERSION": "3.0"}.get)
    with pytest.raises(SetupError, match=advice):
        machine.require(need for need in machine.TO_BUILD if "libpython" in need.name)


@pytest.mark.engine
def test_the_engine_finds_a_project_in_a_folder_whose_name_it_would_unescape(engine, tmp_path):
    root = tmp_path / "pour%20decisions "
    root.mkdir()
    (root / "project.godot").touch()
    (root / "probe.gd").write_text('extends SceneTree\nfunc _init():\n\tprint("found")\n\tquit()\n')
    status, log = run_quietly(in_project(engine, root).plus("--headless", "--script", "res://probe.gd"))
    assert (status, log.splitlines()[-1]) == (0, "found")
