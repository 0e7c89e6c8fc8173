"""Upstream py4godot in place of our host: a working copy of the project that holds the release named by PY4GODOT."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pour_decisions.launcher import workspace
from pour_decisions.launcher.build import import_assets
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.locking import exclusive
from pour_decisions.launcher.platforms import Platform
from pour_decisions.launcher.process import LEAKS, Launch, in_project
from pour_decisions.launcher.progress import say
from pour_decisions.launcher.stamps import run_if_stale

VARIABLE = "PY4GODOT"
ADDON = "addons/py4godot"
_EXTENSION = "python.gdextension"
# Its interpreter is not isolated, so the machine's own Python settings would reach it. None unsets.
ENVIRONMENT = {"PYTHONUTF8": "1", "PYTHONNOUSERSITE": "1", "PYTHONHOME": None, "PYTHONPATH": None}


@dataclass(frozen=True)
class Interpreter:
    """One of a release's interpreters. Paths are relative to the project."""

    platform: Platform
    folder_name: str

    @property
    def version(self) -> str:
        return ".".join(re.findall(r"\d+", self.folder_name)[:2])

    @property
    def home(self) -> Path:
        return Path(ADDON, self.folder_name, "python")

    @property
    def executable(self) -> Path:
        return self.home / ("python.exe" if self.platform.system == "win32" else f"bin/python{self.version}")

    @property
    def library(self) -> Path:
        return self.home / ("Lib" if self.platform.system == "win32" else f"lib/python{self.version}")

    @property
    def packages(self) -> Path:
        """The game's own are kept apart from the release's, so that they can be replaced as a whole."""
        return self.library / "site-packages" / "game-packages"


@dataclass(frozen=True)
class Release:
    folder: Path

    def interpreter(self, platform: Platform) -> Interpreter:
        found = sorted(self.folder.glob(f"cpython-3.*-{platform.upstream}"))
        if not found:
            held = ", ".join(sorted(path.name for path in self.folder.glob("cpython-*"))) or "none"
            raise SetupError(
                f"the py4godot in {self.folder} has no interpreter for {platform.name} "
                f"(cpython-*-{platform.upstream}); it has: {held}"
            )
        return Interpreter(platform, found[-1].name)

    def files(self, interpreters: Iterable[Interpreter]) -> dict[str, Path]:
        # The rest is an editor plugin and an installer, whose jobs the launcher does.
        names = (_EXTENSION, "signal_script.py", "Python.svg", "LICENSE")
        files = {f"{ADDON}/{name}": self.folder / name for name in names if (self.folder / name).is_file()}
        for each in interpreters:
            files |= workspace.folder_files(self.folder / each.folder_name, f"{ADDON}/{each.folder_name}")
        return files


def named_release() -> Release | None:
    if not (named := os.environ.get(VARIABLE, "").strip()):
        return None
    top = Path(os.path.expanduser(named)).absolute()  # noqa: PTH111 (Path's raises for an unknown user)
    for folder in (top, top / "py4godot", top / ADDON):
        if (folder / _EXTENSION).is_file():
            return Release(folder)
    fault = f"holds no {_EXTENSION}" if top.is_dir() else "is not a folder" if top.exists() else "does not exist"
    raise SetupError(f"{VARIABLE} names {top}, which {fault}. Point it at an unpacked py4godot release, or unset it")


def prepare(release: Release, platforms: Iterable[Platform], engine: Path) -> Launch:
    """Brings the working copy up to date. The release itself is only read."""
    interpreters = [release.interpreter(platform) for platform in dict.fromkeys(platforms)]
    root = workspace.workspace_folder("py4godot")
    build = root / "build"
    with exclusive(build / "project.lock", "preparing the project for py4godot"):
        for unscanned in (build, root.parent):
            (unscanned / ".gdignore").touch()
        files = workspace.project_files(workspace.GAME) | workspace.package_files() | release.files(interpreters)
        workspace.mirror(files, root, build / "mirror.json")
        for each in interpreters:
            (root / each.home.parent / ".gdignore").touch()
            _install_packages(each, root)
        (root / ".godot").mkdir(exist_ok=True)
        listing = root / ".godot" / "extension_list.cfg"
        if not listing.exists():
            listing.write_text(f"res://{ADDON}/{_EXTENSION}\n", encoding="ascii")
        launch = in_project(engine, root, ENVIRONMENT, (LEAKS,))
        import_assets(launch, root)
    return launch


def _install_packages(interpreter: Interpreter, root: Path) -> None:
    """With our own pip, because a release has none, and another platform's interpreter cannot run here."""
    from pour_decisions.launcher.requirements import game_packages

    platform, target = interpreter.platform, root / interpreter.packages
    versions = game_packages({**platform.markers, "python_version": interpreter.version})
    pins = [name if version is None else f"{name}=={version}" for name, version in versions.items()]
    links = target.with_name("pour_decisions.pth")

    def install() -> None:
        say(f"Installing the game's packages into py4godot's Python {interpreter.version} for {platform.name}")
        shutil.rmtree(target, ignore_errors=True)
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
        command += ["--only-binary=:all:", "--no-compile", f"--python-version={interpreter.version}"]
        command += [*(f"--platform={tag}" for tag in platform.wheels), f"--target={target}", *pins]
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
        if result.returncode:
            raise SetupError(f"pip could not install the game's packages for py4godot:\n{result.stderr.strip()}")
        game = Path(os.path.relpath(root / "python", links.parent))
        links.write_text(f"{target.name}\n{game.as_posix()}\n", encoding="ascii")

    stamp = root / "build" / f"{interpreter.folder_name}.stamp"
    run_if_stale(stamp, pins, lambda: [links, *target.glob("*/RECORD")], install)
