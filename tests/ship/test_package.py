"""The package, installed into a new environment outside the checkout."""

import os
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from tests.ship.kit import BOT_GAME, LATER_MODES, PLAY, answer, fingerprint, here, run

from pour_decisions.core.paths import PACKAGE, project_root
from pour_decisions.launcher import workspace

pytestmark = pytest.mark.engine


@dataclass
class User:
    venv: Path
    work: Path
    environment: dict

    def __call__(self, *arguments, **options):
        return run(self.venv / "bin" / "pour-decisions", *arguments, cwd=self.work, env=self.environment, **options)

    def answer(self, *arguments):
        return answer(self.venv / "bin" / "pour-decisions", *arguments, cwd=self.work, env=self.environment)

    @property
    def package(self):
        return next(self.venv.glob("lib/*/site-packages/pour_decisions"))


@pytest.fixture(scope="module", params=["wheel", pytest.param("git", marks=pytest.mark.long)])
def user(request, engine, tmp_path_factory):
    """With "git" it is the last commit that is installed, and the engine is really fetched."""
    top = tmp_path_factory.mktemp("package") / "私の python"
    venv, work = top / "venv", top / "work"
    work.mkdir(parents=True)
    environment = {name: value for name, value in os.environ.items() if name not in ("GODOT", "PY4GODOT")}
    environment["XDG_CACHE_HOME"] = str(top / "cache")
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    if request.param == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", top, project_root())
        source, environment["GODOT"] = next(top.glob("*.whl")), str(engine)
    else:
        source = f"git+{project_root().as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(
        *pip, "--python", venv / "bin" / "python", "install", "--constraint", project_root() / "constraints.txt", source
    )
    installed = fingerprint(venv)
    yield User(venv, work, environment)
    assert fingerprint(venv) == installed, "a command wrote into the environment"
    shutil.rmtree(top)


def test_it_holds_the_whole_project_and_nothing_built(user):
    project = user.package / "project"
    held = {path.relative_to(project).as_posix() for path in project.rglob("*") if path.is_file()}
    wanted = workspace.project_files([*workspace.GAME, *workspace.OUR_HOST]).keys()
    # Godot makes the last two again if they are missing.
    assert {name for name in wanted - held if "/bin/" not in name and not name.endswith((".uid", ".import"))} == set()
    modules = [path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py")]
    assert [module for module in modules if not (user.package / module).is_file()] == []
    assert not list(user.package.rglob("*.so"))
    assert not (user.package.parent / "nodes").exists()


def test_play_and_replay_agree_with_the_checkout(user):
    expected = here("simulate", *BOT_GAME)["hash"]
    assert user.answer("play", *PLAY)["hash"] == expected
    assert user.answer("simulate", *BOT_GAME, "--record", "game.yaml")["hash"] == expected
    assert user.answer("replay", "game.yaml", "--json")["hash"] == expected


@pytest.mark.long
@pytest.mark.parametrize("mode", LATER_MODES)
def test_the_other_modes_agree_with_the_checkout(user, mode):
    assert user.answer("play", *PLAY, "--mode", mode)["hash"] == here("simulate", *BOT_GAME, "--mode", mode)["hash"]


def test_the_tools_work_in_the_users_folder(user):
    checked = user.answer("check", "--json")
    assert checked["problems"] == []
    assert {"materials", "creatures", "enemies"} < {name for name, count in checked["counts"].items() if count}
    assert user.answer("pour", user.package / "project/examples/mud.yaml", "--gif", "mud.gif", "--json")["settled"]
    assert (user.work / "mud.gif").stat().st_size
    assert user.answer("balance", "--bot", "random", "--games", "2", "--jobs", "1", "--json")["games"] == 2
    assert list(user.work.glob("reports/**/*.md"))
    assert "--data" in user("calibrate", status=2).stderr


@pytest.mark.long
def test_the_slow_commands_work_too(user):
    assert user.answer("bench", "--json")["pour_ms"] > 0
    assert user.answer("sounds", "--json")
    starter = user.answer("export", "--no-archive", "--json")["start"]
    assert Path(starter).is_relative_to(user.work)
    assert answer(starter, *PLAY, env=user.environment)["hash"] == here("simulate", *BOT_GAME)["hash"]


def test_the_documented_bot_runs_without_an_engine(user):
    page = (project_root() / "docs" / "python.md").read_text(encoding="utf-8")
    bot, game = re.findall(r"```python\n(.*?)```", page, re.DOTALL)[:2]
    assert len([line for line in bot.splitlines() if line.strip()]) <= 10
    check = "import sys; assert game.rounds and not {'py4godot', 'pour_decisions.launcher'} & sys.modules.keys()"
    environment = user.environment | {"GODOT": "/nowhere", "PATH": ""}
    result = run(user.venv / "bin" / "python", "-c", f"{bot}\n{game}\n{check}", cwd=user.work, env=environment)
    assert re.search(r"^pour \d", result.stdout, re.MULTILINE)
