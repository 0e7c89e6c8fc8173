"""Builds the addon and imports the assets, each only when it is out of date."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.locking import exclusive
from pour_decisions.launcher.process import engine_environment, is_fault
from pour_decisions.launcher.progress import say
from pour_decisions.launcher.stamps import files_under, run_if_stale

# Godot never imports these, so editing one costs no import.
_NOT_IMPORTED = {".c", ".h", ".md", ".py", ".pyi", ".toml", ".txt", ".yaml"}
# The import writes these beside the files they describe.
_IMPORT_RECORDS = {".import", ".uid"}


def build_project(root: Path, engine: Path) -> None:
    if not (root / "project.godot").is_file():
        raise SetupError(f"{root} holds no project.godot. Start the game from a checkout, with ./run")
    build = root / "build"
    with exclusive(build / "project.lock", "building the project"):
        (build / ".gdignore").touch()
        _build_addon(root, engine, build / "addon.stamp")
        _import_assets(root, engine, build / "import.stamp")


def _build_addon(root: Path, engine: Path, stamp: Path) -> None:
    addon = root / "addons" / "python_host"
    products = (addon / "bin", root / "build" / "stubs")
    sources = [
        path
        for path in (root / "SConstruct", *files_under(root / "site_scons"), *files_under(addon))
        if path.suffix not in _IMPORT_RECORDS and not any(map(path.is_relative_to, products))
    ]

    def scons() -> None:
        say("Building the Python host")
        status, log = _run([sys.executable, "-m", "SCons", "-Q"], root, engine)
        if status:
            raise SetupError(f"the Python host did not build:\n{log}")

    tools = (engine, sys.executable, sys.version, os.environ.get("CC", ""))
    run_if_stale(stamp, [*sources, *tools], lambda: [path for top in products for path in files_under(top)], scons)


def _import_assets(root: Path, engine: Path, stamp: Path) -> None:
    def scanned() -> list[Path]:
        return [path for path in files_under(root, skip_marker=".gdignore") if path.suffix not in _NOT_IMPORTED]

    def products() -> list[Path]:
        records = [path for path in scanned() if path.suffix in _IMPORT_RECORDS]
        return [*records, root / ".godot" / "extension_list.cfg", *files_under(root / ".godot" / "imported")]

    def godot_import() -> None:
        say("Importing the assets")
        command: list[str | Path] = [engine, "--headless", "--quiet", "--path", root, "--import"]
        status, log = _run(command, root, engine)
        if status or _has_faults(log):
            # The first pass loads the theme before it has imported the theme's fonts.
            status, log = _run(command, root, engine)
        if status:
            raise SetupError(f"Godot could not import the assets:\n{log}")
        if _has_faults(log):
            say(log)

    sources = [path for path in scanned() if path.suffix not in _IMPORT_RECORDS]
    run_if_stale(stamp, [*sources, engine], products, godot_import)


def _has_faults(log: str) -> bool:
    return any(map(is_fault, log.splitlines()))


def _run(command: Sequence[str | Path], root: Path, engine: Path) -> tuple[int, str]:
    result = subprocess.run(
        command,
        cwd=root,
        env={**engine_environment(strict=False), "GODOT": str(engine)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    return result.returncode, result.stdout.strip()
