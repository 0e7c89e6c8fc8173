"""The Python that a build carries, with its host: ours on this machine's CPython, or upstream's on its own."""

import platform
import sys
import sysconfig
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from pour_decisions.export import licences, trimming
from pour_decisions.export.licences import Notice
from pour_decisions.launcher import machine, upstream
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.requirements import game_packages
from pour_decisions.launcher.workspace import folder_files

RUNTIME = "runtime"


@dataclass(frozen=True)
class Runtime:
    """Names are relative to the game's folder."""

    files: dict[str, Path]
    interpreter: str
    packages: str
    compiler: Path
    """An interpreter of the same version that runs on this machine."""
    notices: tuple[Notice, ...]
    search_path: tuple[str, ...] = ()
    """All that Python imports from, if it is not to work that out by itself."""
    strippable: tuple[str, ...] = ()


def our_runtime(project: Path) -> Runtime:
    library = f"{RUNTIME}/lib/python{sysconfig.get_python_version()}"
    packages, standard = f"{library}/site-packages", Path(sysconfig.get_path("stdlib"))
    libpython = machine.libpython()
    assert libpython is not None  # The host has been built.
    python = {f"{RUNTIME}/python.bin": Path(sys.executable).resolve(), f"{RUNTIME}/lib/{libpython.name}": libpython}
    for top in standard.iterdir():
        # Skipping a folder as a whole saves a walk through the machine's site-packages.
        if top.is_dir() and trimming.is_used_standard(f"{top.name}/"):
            python |= folder_files(top, f"{library}/{top.name}")
        elif top.is_file():
            python[f"{library}/{top.name}"] = top
    python = {
        name: path for name, path in python.items() if trimming.is_used_standard(name.removeprefix(f"{library}/"))
    }
    addon = "addons/python_host"
    host = folder_files(project / addon / "bin", f"{addon}/bin") | folder_files(
        project / addon / "python", f"{addon}/python"
    )
    files = python | host | {f"{packages}/{name}": path for name, path in _installed_files().items()}
    return Runtime(
        files,
        interpreter=f"{RUNTIME}/python.bin",
        packages=packages,
        compiler=Path(sys.executable),
        notices=(licences.python_notice(platform.python_version(), standard),),
        search_path=(library, f"{library}/lib-dynload", packages, "python"),
        # Not the packages' libraries: strip can break one that was patched into a wheel.
        strippable=tuple(name for name in (*python, *host) if ".so" in Path(name).suffixes),
    )


def upstream_runtime(project: Path, target: upstream.Interpreter, here: upstream.Interpreter) -> Runtime:
    spoken = trimming.spoken_locales()
    home, library, packages = (f"{path.as_posix()}/" for path in (target.home, target.library, target.packages))

    def is_used(name: str) -> bool:
        if name.startswith(packages):
            return trimming.is_used_in_packages(name.removeprefix(packages), spoken)
        if name.startswith(library) and not name.startswith(f"{library}site-packages/"):
            return trimming.is_used_standard(name.removeprefix(library))
        return trimming.is_used_in_release(name.removeprefix(home))

    files = {name: path for name, path in folder_files(project / target.home, home[:-1]).items() if is_used(name)}
    helper = f"{upstream.ADDON}/signal_script.py"
    python = licences.python_notice(target.folder_name.split("-")[1], project / target.home, project / target.library)
    return Runtime(
        {**files, helper: project / helper},
        interpreter=target.executable.as_posix(),
        packages=packages[:-1],
        compiler=project / here.executable,
        notices=(python, licences.upstream_notice(project / upstream.ADDON)),
    )


def _installed_files() -> dict[str, Path]:
    """The very packages that the game was tested with, so nothing is downloaded."""
    spoken = trimming.spoken_locales()
    files: dict[str, Path] = {}
    for name, version in game_packages().items():
        if version is None or not (listed := metadata.files(name)):
            raise SetupError(f"the package {name} is not installed, or has no record of its files. Install it with pip")
        files |= {path.as_posix(): Path(path.locate()) for path in listed if "__pycache__" not in path.parts}
    return {name: path for name, path in files.items() if trimming.is_used_in_packages(name, spoken)}
