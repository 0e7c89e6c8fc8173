"""The build, and the stubs that it writes."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from tests.host.harness import ROOT

# A line that mypy must refuse ends in the error's code.
SAMPLE = """
from py4godot.classes import gdclass
from py4godot.classes.core import Color, PackedByteArray, Vector2
from py4godot.classes.Image import Format, Image
from py4godot.classes.Input import Input
from py4godot.classes.Label import Label
from py4godot.enums.enums import Key
from py4godot.functions import lerpf
from py4godot.hints.RangeHint import RangeHint
from py4godot.properties import gdproperty
from py4godot.signals import SignalArg, signal


@gdclass
class Sample(Label):
    lives = gdproperty(int, 4, RangeHint(0, 10, 1))
    hit = signal([SignalArg("amount", int)])

    def _ready(self) -> None:
        self.position = Vector2.new3(lerpf(0, 1, 0.5), self.lives) * 2
        self.modulate = Color.RED
        self.visible = Input.instance().is_key_pressed(Key.KEY_SPACE)
        self.hit.connect(lambda amount: None)
        self.hit.emit(1)
        self.resized.connect(self.hide)
        Label.cast(self.get_node("Child")).text = self.get_name()
        Image.create_from_data(1, 1, False, Format.FORMAT_L8, PackedByteArray.from_memory_view(memoryview(b"a")))
        self.set_text(3)  # arg-type
        self.text = 3  # assignment
        self.lives = "many"  # assignment
        self.set_txet("a")  # attr-defined
        self.add_child(None)  # arg-type
        self.get_node_or_null("Child").queue_free()  # union-attr
        print(2 * self.position)  # operator
        print(Image.FORMAT_L8)  # attr-defined
        print(Vector2(1, 2))  # call-arg

    def _process(self, delta: str) -> None: ...  # override
"""


def run(*arguments, **variables):
    return subprocess.run(
        [sys.executable, *map(str, arguments)], cwd=ROOT, env=os.environ | variables, capture_output=True, text=True
    )


@pytest.mark.engine
def test_mypy_checks_a_script_against_the_stubs(engine, tmp_path):
    (tmp_path / "Sample.py").write_text(SAMPLE)
    output = run("-m", "mypy", tmp_path / "Sample.py").stdout
    found = {(int(line), code) for line, code in re.findall(r":(\d+): error: .*\[([a-z-]+)\]$", output, re.MULTILINE)}
    lines = enumerate(SAMPLE.splitlines(), start=1)
    expected = {(number, line.partition("  # ")[2]) for number, line in lines if "  # " in line}
    assert expected <= found, output
    assert {number for number, _ in found} == {number for number, _ in expected}, output


@pytest.mark.engine
def test_a_clean_build_is_quiet_and_leaves_nothing_to_do(engine, tmp_path):
    folder = tmp_path / "砂 checkout"
    for name in ("addons", "site_scons"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("bin", "__pycache__"))
    shutil.copy(ROOT / "SConstruct", folder)
    build = run("-m", "SCons", "-C", folder, GODOT=str(engine), LC_ALL="C")
    assert (build.returncode, build.stderr) == (0, "")
    assert run("-m", "SCons", "-C", folder, "--question", GODOT=str(engine)).returncode == 0


def test_the_build_says_when_the_engine_is_missing(tmp_path):
    result = run("-m", "SCons", "-Q", GODOT=str(tmp_path / "godot"))
    assert "Set GODOT" in result.stderr
    assert result.returncode != 0


def test_an_interpreter_of_another_version_is_told_to_rebuild():
    result = run(ROOT / "addons/python_host/python/find_libpython.py", "2.7")
    assert "built for Python 2.7" in result.stdout
    assert "-m SCons" in result.stdout
    assert result.returncode == 1


def test_an_interpreter_without_libpython_is_told_how_to_get_one(monkeypatch, capsys):
    monkeypatch.syspath_prepend(ROOT / "addons/python_host/python")
    import find_libpython

    monkeypatch.setattr(find_libpython.Path, "is_file", lambda path: False)
    status = find_libpython.main(find_libpython.sysconfig.get_config_var("LDVERSION"))
    monkeypatch.undo()
    assert "apt install libpython3" in capsys.readouterr().out
    assert status == 1
