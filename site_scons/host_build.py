"""The steps that SConstruct strings together, and the checks that come before them."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from find_libpython import find_libpython, missing_library_advice
from host_stubs import write_stubs
from python_host.api import Api, write_index

PYTHON_VERSION: str = sysconfig.get_config_var("LDVERSION")
PYTHON_HEADERS = Path(sysconfig.get_path("include"))
OLDEST_ENGINE = (4, 6)


class BuildError(Exception):
    """Something is missing; the message says how to get it."""


def find_engine() -> Path:
    named = os.environ.get("GODOT") or "godot"
    found = shutil.which(named)
    if found is None:
        raise BuildError(f"Cannot find Godot at `{named}`. Set GODOT to the path of a Godot 4.6 or later binary.")
    return Path(found).resolve()


def find_compiler() -> str:
    compiler = os.environ.get("CC") or next(filter(shutil.which, ("cc", "gcc", "clang")), None)
    if compiler is None:
        raise BuildError("There is no C compiler. On Debian or Ubuntu, run `sudo apt install gcc libc6-dev`.")
    return compiler


def check_python() -> None:
    if not (PYTHON_HEADERS / "Python.h").is_file():
        raise BuildError(
            f"{sys.executable} has no C headers (Python.h). On Debian or Ubuntu, run "
            f"`sudo apt install python{PYTHON_VERSION}-dev`; on Fedora, `sudo dnf install python3-devel`."
        )
    if find_libpython() is None:
        raise BuildError(missing_library_advice())


def fingerprint(path: Path) -> str:
    """Stands in for a hash of the engine, which is too big to read on every start."""
    status = path.stat()
    return f"{path} {status.st_size} {status.st_mtime_ns}"


def dump_api(target: list[Any], source: list[Any], env: Any) -> None:
    header, index = (Path(node.abspath) for node in target)
    # An empty folder, so that the engine finds no project to load.
    with tempfile.TemporaryDirectory() as folder:
        command = [env["GODOT"], "--headless", "--dump-extension-api", "--dump-gdextension-interface"]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
        dump_path = Path(folder, "extension_api.json")
        if not dump_path.is_file():
            raise BuildError(f"{env['GODOT']} did not dump its API:\n{result.stdout}{result.stderr}")
        dump = json.loads(dump_path.read_text(encoding="utf-8"))
        if (dump["header"]["version_major"], dump["header"]["version_minor"]) < OLDEST_ENGINE:
            raise BuildError(f"{env['GODOT']} is {dump['header']['version_full_name']}; 4.6 or later is needed.")
        shutil.copyfile(Path(folder, header.name), header)
    write_index(dump, index)


def generate_stubs(target: list[Any], source: list[Any], env: Any) -> None:
    listing = Path(target[0].abspath)
    paths = write_stubs(Api(Path(source[0].abspath)), listing.parent)
    listing.write_text("".join(sorted(f"{path.relative_to(listing.parent)}\n" for path in paths)), encoding="utf-8")


def install(target: list[Any], source: list[Any], env: Any) -> None:
    """Replace in one step: a running engine has the old file mapped, and another may be starting."""
    destination = Path(target[0].abspath)
    draft = destination.with_name(f".{destination.name}.{os.getpid()}")
    shutil.copy(source[0].abspath, draft)
    draft.replace(destination)


def enlist(target: list[Any], source: list[Any], env: Any) -> None:
    """Have the engine load the host from its first start; by itself it would find it only during an import."""
    listing = Path(target[0].abspath)
    entries = listing.read_text(encoding="utf-8").splitlines() if listing.exists() else []
    entry = f"res://{Path(source[0].path).as_posix()}"
    if entry not in entries:
        listing.write_text("".join(f"{line}\n" for line in (*entries, entry)), encoding="utf-8")
