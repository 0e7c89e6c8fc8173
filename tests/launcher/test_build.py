"""Which edits rebuild what: the real SCons on a small project, with a stand-in engine."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from pour_decisions.launcher.build import build_project
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.stamps import run_if_stale

SCONSTRUCT = """
import os, pathlib
DefaultEnvironment(tools=[])
assert pathlib.Path(os.environ["GODOT"]).is_file()
open("build/log", "a").write("scons ")
for product in map(pathlib.Path, ["addons/python_host/bin/host.so", "build/stubs/Node.pyi"]):
    if not product.exists():
        product.parent.mkdir(exist_ok=True)
        product.touch()
"""
IMPORTER = """
open("build/log", "a").write("import ")
if os.path.exists("broken.png"):
    sys.exit("ERROR: broken.png is not a picture")
os.makedirs(".godot", exist_ok=True)
for record in [".godot/extension_list.cfg", "assets/icon.png.import"]:
    pathlib.Path(record).touch()
"""


class Project:
    def __init__(self, root, engine):
        self.root, self.engine = root, engine

    def append(self, name, text="\n"):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.write(text)

    def steps(self, launchers=1):
        with ThreadPoolExecutor(launchers) as pool:
            list(pool.map(lambda _: build_project(self.root, self.engine), range(launchers)))
        log = self.root / "build" / "log"
        steps = log.read_text().split()
        log.write_text("")
        return steps


@pytest.fixture
def project(tmp_path, make_program):
    project = Project(tmp_path / "私の game", make_program("godot", IMPORTER))
    project.append("SConstruct", SCONSTRUCT)
    for name in ("project.godot", "addons/python_host/host.c", "assets/icon.png", "docs/.gdignore"):
        project.append(name)
    assert project.steps(launchers=2) == ["scons", "import"]
    return project


def test_an_edit_runs_only_the_step_that_reads_it(project):
    for name, expected in [
        ("python/nodes/screen.py", []),
        ("data/materials.yaml", []),
        ("docs/screenshot.png", []),
        ("addons/python_host/__pycache__/host.pyc", []),
        ("addons/python_host/host.c", ["scons"]),
        ("site_scons/bindings.py", ["scons"]),
        ("assets/icon.png", ["import"]),
        ("assets/icon.png.import", ["import"]),
        ("scenes/new.tscn", ["import"]),
    ]:
        project.append(name)
        assert (name, project.steps()) == (name, expected)
    assert project.steps() == []


def test_a_deleted_product_is_made_again(project):
    (project.root / "build/stubs/Node.pyi").unlink()
    assert project.steps() == ["scons"]
    (project.root / ".godot/extension_list.cfg").unlink()
    assert project.steps() == ["import"]


def test_another_engine_rebuilds_everything(project, make_program):
    project.engine = make_program("newer godot", IMPORTER)
    assert project.steps() == ["scons", "import"]


@pytest.mark.parametrize(("name", "cause"), [("SConstruct", "undefined_name"), ("broken.png", "not a picture")])
def test_a_failed_step_shows_its_log_every_time(project, name, cause):
    project.append(name, "undefined_name\n")
    for _ in range(2):
        with pytest.raises(SetupError, match=cause):
            project.steps()


def test_an_edit_during_a_step_counts_next_time(tmp_path):
    source, seen = tmp_path / "source", []
    source.write_text("old")

    def step():
        seen.append(source.read_text())
        if len(seen) == 1:
            source.write_text("edited")

    for _ in range(3):
        run_if_stale(tmp_path / "stamp", [source], list, step)
    assert seen == ["old", "edited"]
