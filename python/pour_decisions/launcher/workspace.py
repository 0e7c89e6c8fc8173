"""A working copy of the project, for when the engine must not write beside the original."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from pour_decisions.core.paths import PACKAGE, cache_root, is_checkout, project_root

# pyproject.toml puts the same parts into the wheel.
GAME = ("project.godot", "*.tres", "export_presets.cfg", "assets", "scenes", "python/nodes", "data", "examples")
OUR_HOST = ("SConstruct", "site_scons", "addons/python_host")

# A file's place in the copy, and where it comes from.
Files = Mapping[str, Path]


def workspace_folder(name: str) -> Path:
    if is_checkout():
        return project_root() / "build" / name
    installation = hashlib.sha256(os.fsencode(PACKAGE)).hexdigest()[:12]
    return cache_root() / "projects" / f"{name}-{installation}"


def project_files(parts: Iterable[str]) -> dict[str, Path]:
    root = project_root()
    tops = (top for part in parts for top in root.glob(part))
    return {path.relative_to(root).as_posix(): path for top in tops for path in _walk(top)}


def package_files() -> dict[str, Path]:
    """The rules package, placed as in a checkout."""
    from importlib import metadata

    files = (path for top in PACKAGE.iterdir() if top != project_root() for path in _walk(top))
    own = metadata.distribution("pour-decisions")
    # Crash reports and logs ask for the installed version.
    described = (Path(str(own.locate_file(path))) for path in own.files or () if path.name == "METADATA")
    return {
        **{f"python/{path.relative_to(PACKAGE.parent).as_posix()}": path for path in files},
        **{f"python/{path.parent.name}/{path.name}": path for path in described},
    }


def folder_files(folder: Path, place: str) -> dict[str, Path]:
    return {f"{place}/{path.relative_to(folder).as_posix()}": path for path in _walk(folder)}


def mirror(files: Files, folder: Path, record: Path) -> None:
    """Copies what has changed at its source, and removes what has gone. Whatever the engine wrote stays."""
    try:
        before = dict(json.loads(record.read_bytes()))
    except (OSError, ValueError, TypeError):
        before = {}
    now = {name: f"{(status := source.stat()).st_size} {status.st_mtime_ns}" for name, source in files.items()}
    for name in before.keys() - now.keys():
        (folder / name).unlink(missing_ok=True)
    for name, source in files.items():
        if before.get(name) != now[name] or not (folder / name).exists():
            copy_file(source, folder / name)
    if now != before:
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(json.dumps(now), encoding="ascii")


def copy_file(source: Path, destination: Path) -> None:
    """The copy can be written to and read by all, even if the source is in a read-only or a private place."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    # A running engine may have the old file mapped.
    destination.unlink(missing_ok=True)
    shutil.copy2(source, destination)
    destination.chmod(0o755 if source.stat().st_mode & 0o100 else 0o644)


def _walk(top: Path) -> Iterator[Path]:
    if top.is_file():
        yield top
    elif top.name != "__pycache__":
        for parent, folders, files in os.walk(top):
            folders[:] = [name for name in folders if name != "__pycache__"]
            yield from (path for name in files if (path := Path(parent, name)).exists())
