"""Builds the addon and imports the assets, each only when it is out of date."""

import os
import sys
from pathlib import Path

from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.locking import exclusive
from pour_decisions.launcher.process import Launch, has_faults, in_project, run_quietly
from pour_decisions.launcher.progress import say
from pour_decisions.launcher.stamps import files_under, run_if_stale

# Godot never imports these, so editing one costs no import.
_NOT_IMPORTED = {".c", ".h", ".md", ".py", ".pyi", ".toml", ".txt", ".yaml"}
# The import writes these beside the files they describe.
_IMPORT_RECORDS = {".import", ".uid"}
# The editor saves this again by itself, which is no reason for another import.
_REWRITTEN = "default_bus_layout.tres"


def build_project(root: Path, engine: Path) -> None:
    if not (root / "project.godot").is_file():
        raise SetupError(f"{root} holds no project.godot. Install the game again, or start it from a checkout")
    build = root / "build"
    with exclusive(build / "project.lock", "building the project"):
        (build / ".gdignore").touch()
        _build_addon(root, engine, build / "addon.stamp")
        import_assets(in_project(engine, root), root)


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
        status, log = run_quietly(Launch([sys.executable, "-m", "SCons", "-Q"], root, {"GODOT": str(engine)}))
        if status:
            raise SetupError(f"the Python host did not build:\n{log}")

    tools = (engine, sys.executable, sys.version, os.environ.get("CC", ""))
    run_if_stale(stamp, [*sources, *tools], lambda: [path for top in products for path in files_under(top)], scons)


def import_assets(editor: Launch, root: Path) -> None:
    def scanned() -> list[Path]:
        return [path for path in files_under(root, skip_marker=".gdignore") if path.suffix not in _NOT_IMPORTED]

    def products() -> list[Path]:
        records = [path for path in scanned() if path.suffix in _IMPORT_RECORDS]
        return [*records, root / ".godot" / "extension_list.cfg", *files_under(root / ".godot" / "imported")]

    def godot_import() -> None:
        say("Importing the assets")
        launch = editor.plus("--headless", "--quiet", "--import")
        status, log = run_quietly(launch)
        if status or has_faults(log):
            # The first pass loads the theme before it has imported the theme's fonts.
            status, log = run_quietly(launch)
        if status:
            raise SetupError(f"Godot could not import the assets:\n{log}")
        if has_faults(log):
            say(log)

    sources = [path for path in scanned() if path.suffix not in _IMPORT_RECORDS and path.name != _REWRITTEN]
    run_if_stale(root / "build" / "import.stamp", [*sources, Path(editor.command[0])], products, godot_import)
