"""Finds a Godot that is new enough, fetching one if the machine has none."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Protocol

from pour_decisions.core.paths import cache_root
from pour_decisions.launcher.debian import DebianTesting, is_debian
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.locking import exclusive
from pour_decisions.launcher.official import OfficialRelease

OLDEST_VERSION = (4, 6)
NAMES_ON_PATH = ("godot", "godot4")
_WANTED = "Godot {}.{} or later".format(*OLDEST_VERSION)


class EngineSource(Protocol):
    """Somewhere that the engine can be fetched from."""

    @property
    def folder_name(self) -> str:
        """The name of its folder in the cache."""

    @property
    def binary(self) -> Path:
        """The executable, relative to that folder."""

    def fetch(self, scratch: Path, destination: Path) -> Path:
        """Assembles the engine under `scratch`, and returns the folder that will be renamed to `destination`."""


def find_engine() -> Path:
    """The first of: `GODOT`, a recent one on PATH, the cached one, a freshly fetched one."""
    if named := os.environ.get("GODOT"):
        return _named_engine(named)
    for name in NAMES_ON_PATH:
        found = shutil.which(name)
        if found and _is_usable(Path(found)):
            return Path(found).absolute()
    return cached_engine(DebianTesting() if is_debian() else OfficialRelease(), cache_folder())


def cache_folder() -> Path:
    return cache_root() / "engine"


def cached_engine(source: EngineSource, cache: Path) -> Path:
    """The source's engine in `cache`, fetched if it is absent or no longer starts."""
    binary = cache / source.folder_name / source.binary
    if not _is_usable(binary):
        with exclusive(cache / "lock", "fetching the engine"):
            if not _is_usable(binary):
                _install(source, cache)
    return binary


def engine_version(binary: Path) -> tuple[int, int] | None:
    """Major and minor version, or None if this is not a Godot that starts."""
    try:
        answer = subprocess.run([binary, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return None
    version = re.search(rb"^(\d+)\.(\d+)\.(?:\d+\.)?[a-z]", answer.stdout, re.MULTILINE)
    return (int(version[1]), int(version[2])) if version else None


def _is_usable(binary: Path) -> bool:
    version = engine_version(binary)
    return version is not None and version >= OLDEST_VERSION


def _named_engine(named: str) -> Path:
    binary = Path(shutil.which(named) or named).expanduser().absolute()
    version = engine_version(binary)
    if version is not None and version >= OLDEST_VERSION:
        return binary
    if version is not None:
        fault = "is Godot {}.{}".format(*version)
    else:
        fault = "does not start as Godot" if binary.exists() else "does not exist"
    raise SetupError(f"GODOT names {binary}, which {fault}. Point it at {_WANTED}, or unset it to have one fetched")


def _install(source: EngineSource, cache: Path) -> None:
    """One rename publishes the engine, so it is either whole or absent."""
    for abandoned in cache.glob("partial-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    destination = cache / source.folder_name
    with tempfile.TemporaryDirectory(prefix="partial-", dir=cache, ignore_cleanup_errors=True) as folder:
        scratch = Path(folder)
        assembled = source.fetch(scratch, destination)
        if destination.exists():
            destination.rename(scratch / "replaced")
        assembled.rename(destination)
        if not _is_usable(destination / source.binary):
            destination.rename(scratch / "unusable")
            raise SetupError(f"the fetched engine does not start on this machine. Set GODOT to a binary of {_WANTED}")
