import json
import re
import shutil

import pytest

pytestmark = pytest.mark.engine

STORED = [
    'title = "砂"',
    'target = NodePath("Button")',
    "gradient = SubResource(",
    'method="on_pressed"',
    'signal="hit"',
]


def edit(project):
    settings = project.folder / "project.godot"
    with settings.open("a") as file:
        file.write('\n[editor_plugins]\nenabled=PackedStringArray("res://editor/plugin.cfg")\n')
    run = project.run("--editor", "--quit-after", "2000")
    seen = re.search(r"SEEN (.*)", run.log)
    assert seen, run.log
    return run, json.loads(seen[1]), (project.folder / "scenes/probe.tscn").read_text(encoding="utf-8")


def test_the_first_import_is_quiet_and_runs_no_helper_module(project):
    shutil.rmtree(project.folder / ".godot")
    project.write("helper.py", "raise RuntimeError('a helper ran')  # It only mentions gdclass.\n")
    run = project.run("--import", PYTHON_HOST_STRICT="1")
    assert (run.complaints(), run.status) == ([], 0)
    assert (project.folder / "helper.py.uid").exists()  # The scan did reach it.


def test_editing_and_saving_loses_nothing(project):
    run, seen, scene = edit(project)
    assert seen == {"default": True, "stored": 7, "signal": True, "method": True, "running": False, "added": 2.5}
    for line in [*STORED, "Probe.py", "speed = 4", "lives = 8"]:
        assert line in scene
    assert "armed" not in scene
    assert (project.folder / "scripts/Recipe.py").read_text().endswith("    grams: int = 1\n    litres: float = 2.5\n")
    assert (run.complaints(), run.status) == ([], 0)


def test_a_scene_saved_while_its_script_is_broken_keeps_its_values(project):
    source = (project.folder / "scripts/Probe.py").read_text()
    project.write("scripts/Probe.py", "\n\nclass (:\n" + source)
    run, _, scene = edit(project)
    assert "Probe.py:3)" in run.log
    for line in [*STORED, "Probe.py", "speed = 4"]:
        assert line in scene
    assert run.status == 0
