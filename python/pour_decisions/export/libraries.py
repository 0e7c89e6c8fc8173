"""Finds the shared libraries that a Linux build must carry, by asking the loader."""

import os
import re
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

from pour_decisions.launcher.errors import SetupError

# One glibc's parts work only with one another, and a graphics driver may ask for any of these.
GLIBC = ("libc.so.6", "libm.so.6", "libmvec.so.1", "libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1")
# Only what comes with every Mesa: if the player lacks one of these, the engine falls back on the carried glibc.
_DRIVERS_USE = re.compile(
    r"lib(stdc\+\+|gcc_s|X11(-xcb)?|Xau|Xdmcp|Xext|xcb|drm|gbm|wayland-client|z|zstd|expat|ffi)\."
)
_RESOLVED = re.compile(r"^\s*(\S+) => (/.*) \(0x[0-9a-f]+\)$", re.MULTILINE)


def is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def is_shared_with_drivers(name: str) -> bool:
    return name in GLIBC or _DRIVERS_USE.match(name) is not None


def needed_libraries(files: Iterable[Path], loader: Path, first: Sequence[Path] = ()) -> dict[str, Path]:
    """All that `files` load, directly or not, by name. The folders in `first` come before the machine's."""
    found: dict[str, Path] = {}
    for file in files:
        command: list[str | Path] = [loader, "--library-path", ":".join(map(str, first)), "--list", file]
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        if result.returncode:
            raise SetupError(f"cannot find the libraries of {file}:\n{os.fsdecode(result.stderr).strip()}")
        for name, path in _RESOLVED.findall(os.fsdecode(result.stdout)):
            if "/" not in name:
                found.setdefault(name, Path(path))
    if libc := found.get("libc.so.6"):
        found |= {name: libc.with_name(name) for name in GLIBC if libc.with_name(name).exists()}
    return found
