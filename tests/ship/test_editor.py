"""One sitting in the real editor, on a copy of the project. designer.gd does the clicking."""

import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from tests.ship.kit import run

from pour_decisions.core.paths import project_root
from pour_decisions.launcher import workspace
from pour_decisions.launcher.process import Launch, is_fault

pytestmark = pytest.mark.engine

LAMP = """from py4godot.classes import gdclass
from py4godot.classes.Control import Control


@gdclass
class Lamp(Control):
    watts: int = 40
    _secret: int = 1
"""
LAMP_SCENE = """[gd_scene format=3]

[ext_resource type="Script" path="res://lamp/Lamp.py" id="1"]

[node name="Lamp" type="Control"]
script = ExtResource("1")

[node name="Switch" type="CheckButton" parent="."]
"""
VISITOR = """from pathlib import Path

from nodes.support.observer import Observer


def observers(shell):
    class Visitor(Observer):
        def screen_shown(self, name):
            Path("visited").write_text(name)
            shell.quit()

    return [Visitor()]
"""
PLUGIN = '[plugin]\nname="designer"\ndescription=""\nauthor=""\nversion="1"\nscript="designer.gd"\n'


@dataclass
class Sitting:
    folder: Path
    log: str

    def seen(self, what):
        found = re.search(rf"^SEEN {what} (.*)", self.log, re.MULTILINE)
        assert found, self.log[-4000:]
        return json.loads(found[1])

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def sitting(engine, tmp_path_factory):
    top = tmp_path_factory.mktemp("editor")
    folder = top / "私の project"
    parts = [*workspace.GAME, "addons/python_host", ".godot/imported", ".godot/extension_list.cfg"]
    workspace.mirror(workspace.project_files(parts), folder, top / "mirror.json")
    for name, text in {"Lamp.py": LAMP, "lamp.tscn": LAMP_SCENE, "plugin.cfg": PLUGIN}.items():
        (folder / "lamp").mkdir(exist_ok=True)
        (folder / "lamp" / name).write_text(text)
    shutil.copy(Path(__file__).with_name("designer.gd"), folder / "lamp")
    with (folder / "project.godot").open("a") as settings:
        settings.write('\n[editor_plugins]\nenabled=PackedStringArray("res://lamp/plugin.cfg")\n')
        settings.write('\n[editor]\nrun/main_run_args="--headless"\n')
    (folder / "python/nodes/visitor").mkdir()
    (folder / "python/nodes/visitor/routes.py").write_text(VISITOR)
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), str(top / "home"))
    launch = Launch([engine, "--path", folder, "--headless", "--editor"], folder, homes)
    result = run("sh", "-c", '"$@" 2>&1', "sh", *launch.command, env=launch.environment(strict=False))
    return Sitting(folder, re.sub(r"\x1b\[[0-9;]*m", "", result.stdout))


def test_the_editor_logs_no_error(sitting):
    before_breaking, found, _ = sitting.log.partition("BREAKING")
    assert found
    assert [line for line in before_breaking.splitlines() if is_fault(line) or line.startswith("WARNING")] == []


def test_saving_every_scene_loses_no_script_and_no_property(sitting):
    originals = sorted((project_root() / "scenes").rglob("*.tscn"))
    attached = sum(len(re.findall(r"^script = ", path.read_text(encoding="utf-8"), re.MULTILINE)) for path in originals)
    seen = sitting.seen("scenes")
    assert (seen["count"], seen["scripts"], seen["lost"]) == (len(originals), attached, [])
    for path in originals:
        saved = sitting.folder / path.relative_to(project_root())
        assert saved.stat().st_mtime_ns != path.stat().st_mtime_ns, f"{path.name} was not saved"


def test_every_scene_has_the_games_theme(sitting):
    assert sitting.seen("scenes")["unthemed"] == []


def test_a_python_property_is_edited_in_the_inspector(sitting):
    assert {"watts", "_secret"} & set(sitting.seen("lamp")["inspector"]) == {"watts"}
    assert "watts = 75" in sitting.read("lamp/lamp.tscn")


def test_connecting_a_signal_writes_the_python_method(sitting):
    assert sitting.seen("lamp")["opened"] == "res://lamp/Lamp.py"
    assert 'method="_on_switch_toggled"' in sitting.read("lamp/lamp.tscn")
    source = sitting.read("lamp/Lamp.py")
    assert source.startswith(LAMP)
    assert "\n    def _on_switch_toggled(self, on" in source


def test_run_starts_the_game_from_the_saved_scenes(sitting):
    assert sitting.seen("run")
    assert sitting.read("visited") == "title"


def test_a_syntax_error_names_its_line_and_the_editor_goes_on(sitting):
    assert re.search(r"Lamp\.py:3\b", sitting.log.partition("BREAKING")[2])
    assert sitting.seen("mended") == 75
