"""./run with the real venv and pip, on a tiny checkout that needs no network."""

import os
import shutil
import signal
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from pour_decisions.core.paths import project_root

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses process groups")

BACKEND = """
import os, pathlib, zipfile

def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    open("installs", "a").write("x")
    if os.path.exists("signal"):
        number = int(open("signal").read())
        os.remove("signal")
        os.killpg(0, number)
    name, info = "pour_decisions-1-py3-none-any.whl", "pour_decisions-1.dist-info"
    with zipfile.ZipFile(os.path.join(wheel_directory, name), "w") as wheel:
        wheel.writestr("_pour_decisions.pth", os.fsencode(os.path.abspath("python")))
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\\nName: pour-decisions\\nVersion: 1\\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr(f"{info}/entry_points.txt", "[console_scripts]\\npour-decisions=cli:main\\nlint-imports=cli:ok")
        wheel.writestr(f"{info}/RECORD", "")
    return name
"""
TOOL = "import os, sys; print('{0}', sys.argv[1:]); sys.exit(os.environ.get('FAILING') == '{0}')"
FILES = {
    "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    "constraints.txt": "",
    "backend.py": BACKEND,
    "python/cli.py": "import sys\ndef main(): print(sys.argv[1:]); return 7\ndef ok(): print('lint-imports')",
    "python/pour_decisions/launcher/preflight.py": TOOL.format("preflight"),
    **{f"python/{tool}.py": TOOL.format(tool) for tool in ("ruff", "mypy", "pytest")},
}


def make_checkout(root):
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    shutil.copy(project_root() / "run", root)
    return root


def start(root, *arguments, **variables):
    return subprocess.Popen(
        [sys.executable, root / "run", *arguments],
        env={**os.environ, "PIP_NO_INDEX": "1", "LC_ALL": "C", **variables},
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def finish(process):
    out, _ = process.communicate(timeout=300)
    return process.returncode, out.strip()


def installs(root):
    return len((root / "installs").read_text())


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Set up by two runs at once."""
    root = make_checkout(tmp_path_factory.mktemp("run") / "私の game")
    assert [finish(process) for process in [start(root), start(root)]] == [(7, "['play']")] * 2
    assert installs(root) == 1
    assert (root / ".venv" / ".gdignore").exists()
    return root


def test_arguments_and_status_pass_through_with_no_second_install(checkout):
    before = installs(checkout)
    assert finish(start(checkout, "pour", "a scene.yaml")) == (7, "['pour', 'a scene.yaml']")
    assert installs(checkout) == before


def test_killed_update_is_repaired_in_place(checkout):
    (checkout / ".venv" / "mine").touch()
    (checkout / "constraints.txt").write_text("# changed")
    (checkout / "signal").write_text(str(signal.SIGKILL.value))
    assert finish(start(checkout)) == (-signal.SIGKILL, "")
    (checkout / "constraints.txt").write_text("")
    (checkout / ".venv" / "bin" / "pour-decisions").unlink()
    assert finish(start(checkout)) == (7, "['play']")
    assert (checkout / ".venv" / "mine").exists()


def test_interrupted_first_setup_leaves_no_environment(tmp_path):
    root = make_checkout(tmp_path)
    (root / "signal").write_text(str(signal.SIGINT.value))
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
    process = start(root)
    signal.signal(signal.SIGINT, previous)
    assert finish(process) == (130, "")
    assert not (root / ".venv").exists()


@pytest.mark.parametrize("failing", ["", "ruff", "mypy", "pytest"])
def test_every_check_runs_and_any_one_fails_the_run(checkout, failing):
    status, out = finish(start(checkout, "test", FAILING=failing))
    tools = [line.split()[0] for line in out.splitlines()]
    assert tools == ["preflight", "ruff", "ruff", "mypy", "lint-imports", "pytest"]
    assert "'-m', 'not long'" in out
    assert status == (1 if failing else 0)


def test_long_lifts_the_marker_filter(checkout):
    assert "pytest ['-m', ''," in finish(start(checkout, "test", "--long"))[1]


def test_everything_installed_for_the_project_is_pinned():
    lines = (project_root() / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if line and not line.startswith("#")]
    assert all(pin.url is None and str(pin.specifier).startswith("==") for pin in pins)
    project = tomllib.loads((project_root() / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed, waiting = set(), [*project["dependencies"], *project["optional-dependencies"]["dev"]]
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        if name == project["name"]:
            waiting += [each for extra in requirement.extras for each in project["optional-dependencies"][extra]]
        elif name not in needed and (requirement.marker is None or requirement.marker.evaluate({"extra": ""})):
            needed.add(name)
            waiting += metadata.requires(name) or []
    assert needed - {canonicalize_name(pin.name) for pin in pins} == set()
