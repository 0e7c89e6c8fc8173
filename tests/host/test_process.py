"""What the host does to the engine's log and exit status."""

import sys
import textwrap
from pathlib import Path

import pytest

pytestmark = pytest.mark.engine

SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://Main.py" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
"""
HEADER = """from py4godot.classes import gdclass
from py4godot.classes.Node import Node
@gdclass
class Main(Node):
"""
GREETING = HEADER + "    def _ready(self):\n        import sys; print('砂 in', sys.prefix)\n"


def script(body):
    return HEADER + textwrap.indent(textwrap.dedent(body).strip(), "    ") + "\n"


def play(project, source, frames=3, **variables):
    project.write("Main.py", source)
    project.write("main.tscn", SCENE)
    return project.run("--quit-after", str(frames), "main.tscn", **variables)


FAILING = script("""
    def _ready(self):
        self.fail()
    def fail(self):
        raise ValueError("no 砂 left")
    def _process(self, delta):
        print("frame")
""")


def test_an_exception_is_logged_with_its_traceback_and_play_goes_on(project):
    run = play(project, FAILING)
    assert "SCRIPT ERROR: Traceback (most recent call last):" in run.log
    assert 'Main.py", line 6, in _ready' in run.log
    assert "ValueError: no 砂 left" in run.log
    assert "Main.py:8)" in run.log
    assert (run.log.count("frame\n"), run.status) == (3, 0)


def test_a_refused_script_language_is_an_error_that_names_the_likely_cause(project):
    again = script("""
        def _ready(self):
            import contextlib
            from python_host.engine import plugin
            from unittest import mock
            with mock.patch.multiple(plugin, register_class=lambda cls: None, _undo=contextlib.ExitStack()):
                plugin.register()
    """)
    assert "refused Python as a script language; is py4godot installed" in play(project, again).log


def test_strict_mode_quits_at_the_first_exception(project):
    run = play(project, FAILING, frames=100, PYTHON_HOST_STRICT="1")
    assert "ValueError: no 砂 left" in run.log
    assert run.log.count("frame\n") <= 1
    assert run.status == 1


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("def _ready(self): self.get_tree().quit(7)", 7),
        ("def _exit_tree(self): 1 / 0", 1),
        ("def _ready(self): 1 / 0\ndef _exit_tree(self): self.get_tree().quit(0)", 1),
    ],
)
def test_strict_exit_status(project, body, status):
    assert play(project, script(body), PYTHON_HOST_STRICT="1").status == status


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (script("def _ready(self:"), "Main.py:5)"),
        (HEADER.replace("Main", "Other") + "    pass", "must be named like the file: Main"),
        ("import missing_module\n" + GREETING, "No module named 'missing_module'"),
        (script("speed: float = 'fast'"), "Main.speed: the default 'fast' is not a float"),
        (script("_friend: 'Unimported'"), "Annotate this attribute inside a method"),
        (script("def _notification(self, what): pass"), "never calls Main._notification"),
        (script("def __init__(self): raise SystemExit(3)"), "SystemExit: 3"),
    ],
)
def test_a_broken_script_names_its_fault(project, source, message):
    run = play(project, source, PYTHON_HOST_STRICT="1")
    assert message in run.log
    assert run.status == 1


def test_a_script_with_bom_and_crlf_runs(project):
    run = play(project, "\ufeff" + GREETING.replace("\n", "\r\n"), LC_ALL="C")
    assert "砂 in" in run.log
    assert run.complaints() == []


def test_a_script_named_like_a_standard_module_does_not_replace_it(project):
    source = script("def _ready(self):\n    import json; print(json.dumps(['intact']))")
    project.write("json.py", source.replace("Main", "json"))
    project.write("main.tscn", SCENE.replace("Main.py", "json.py"))
    assert '["intact"]' in project.run("--quit-after", "1", "main.tscn").log


def test_the_default_interpreter_is_the_projects_venv(project):
    (project.folder / ".venv").symlink_to(Path(sys.prefix))
    assert f"砂 in {project.folder / '.venv'}" in play(project, GREETING, PYTHON_HOST_EXECUTABLE=None).log


@pytest.mark.parametrize(
    ("executable", "message"),
    [(None, "Create the project's .venv"), ("/bin/true", "does not behave like a Python interpreter")],
)
def test_an_unusable_interpreter_is_explained(project, executable, message):
    run = play(project, GREETING, PYTHON_HOST_EXECUTABLE=executable, PYTHON_HOST_STRICT="1")
    assert message in run.log
    assert run.status == 1


def test_whatever_python_still_holds_is_released_at_exit(project):
    source = script("""
        def _ready(self):
            import atexit, builtins
            from py4godot.classes.Image import Image
            tween = self.create_tween()
            tween.tween_interval(100)
            tween.finished.connect(lambda: tween)
            builtins.kept = [Image.new(), self, self.get_script(), self.get_children()]
            atexit.register(print, "exit handlers ran")
    """)
    run = play(project, source)
    assert "exit handlers ran" in run.log
    assert (run.complaints(), run.status) == ([], 0)


def test_quitting_while_a_daemon_thread_compiles(project):
    source = script("""
        def _ready(self):
            import threading, numba
            def compile_forever():
                while True:
                    numba.njit(lambda n: sum(range(n)))(3)
                    self.call_deferred("add_to_group", "compiled")
            threading.Thread(target=compile_forever, daemon=True).start()
        def _process(self, delta):
            if self.is_in_group("compiled"):
                self.get_tree().quit(5)
    """)
    run = play(project, source, frames=100_000)
    assert (run.complaints(), run.status) == ([], 5)


def test_uploads_stay_flat_with_a_real_renderer(project, xvfb_display):
    options = ["--audio-driver", "Dummy", "scenes/suite.tscn", "--", "uploads", "report.json"]
    run = project.run(*options, headless=False, DISPLAY=xvfb_display)
    assert (project.folder / "report.json").read_text() == '{"check_texture_uploads": ""}'
    assert "leaked" not in run.log
