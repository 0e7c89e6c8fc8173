"""What the machine must provide, and the command that installs whatever it lacks."""

import ctypes
import os
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from pour_decisions.launcher.errors import SetupError

SOUND_DEVICES = Path("/dev/snd")
_INSTALL_COMMANDS = {"apt-get": "apt-get install", "dnf": "dnf install", "pacman": "pacman -S"}
_PYTHON = f"python3.{sys.version_info.minor}"


@dataclass(frozen=True)
class Requirement:
    name: str
    is_met: Callable[[], bool]
    packages: dict[str, str]  # by package manager
    part_of_python: bool = False


def _has_compiler() -> bool:
    named = shlex.split(os.environ.get("CC", ""))[:1]
    return any(shutil.which(name) for name in named or ("cc", "gcc", "clang", "cl"))


def _has_python_headers() -> bool:
    return Path(sysconfig.get_path("include"), "Python.h").is_file()


def libpython() -> Path | None:
    setting = sysconfig.get_config_var
    folders = (
        Path(sys.base_prefix, "lib"),
        Path(setting("LIBDIR")),
        Path(setting("LIBDIR"), setting("MULTIARCH") or ""),
    )
    names = [f"libpython{setting('LDVERSION')}{suffix}" for suffix in (".so.1.0", ".so")]
    return next((folder / name for folder in folders for name in names if (folder / name).exists()), None)


def _has_opengl() -> bool:
    if sys.platform != "linux":
        return True
    try:
        ctypes.CDLL("libGL.so.1")
    except OSError:
        return False
    return True


def _program(name: str, packages: dict[str, str]) -> Requirement:
    return Requirement(name, lambda: shutil.which(name) is not None, packages)


TO_BUILD = (
    Requirement("a C compiler", _has_compiler, {"apt-get": "gcc libc6-dev", "dnf": "gcc", "pacman": "gcc"}),
    Requirement(
        "Python's C headers",
        _has_python_headers,
        {"apt-get": f"{_PYTHON}-dev", "dnf": "python3-devel", "pacman": "python"},
        part_of_python=True,
    ),
    Requirement(
        "Python's shared library (libpython)",
        lambda: libpython() is not None,
        {"apt-get": f"lib{_PYTHON}", "dnf": "python3-libs", "pacman": "python"},
        part_of_python=True,
    ),
)
TO_DRAW = (
    Requirement(
        "OpenGL",
        _has_opengl,
        {"apt-get": "libgl1 libgl1-mesa-dri", "dnf": "mesa-libGL mesa-dri-drivers", "pacman": "mesa"},
    ),
)
TO_TEST = (
    *TO_BUILD,
    *TO_DRAW,
    _program("Xvfb", {"apt-get": "xvfb", "dnf": "xorg-x11-server-Xvfb", "pacman": "xorg-server-xvfb"}),
    _program("xdotool", dict.fromkeys(_INSTALL_COMMANDS, "xdotool")),
)


def require(requirements: Iterable[Requirement]) -> None:
    """Names everything that is missing in one error, so that one command fixes it."""
    missing = [requirement for requirement in requirements if not requirement.is_met()]
    if not missing:
        return
    lines = [f"this machine lacks {', '.join(requirement.name for requirement in missing)}."]
    # A system package cannot complete a Python that came from somewhere else.
    if sys.base_prefix != "/usr" and any(requirement.part_of_python for requirement in missing):
        lines.append(
            f"The Python in {sys.base_prefix} cannot be embedded. Rebuild it with --enable-shared, "
            "or delete .venv and use the system's:\n  /usr/bin/python3 ./run"
        )
        missing = [requirement for requirement in missing if not requirement.part_of_python]
    manager = next((name for name in _INSTALL_COMMANDS if shutil.which(name)), None)
    if missing and manager:
        sudo = "sudo " if shutil.which("sudo") else ""
        packages = " ".join(dict.fromkeys(requirement.packages[manager] for requirement in missing))
        lines.append(f"Install with:\n  {sudo}{_INSTALL_COMMANDS[manager]} {packages}")
    elif missing:
        lines.append("Install that with the system's package manager, then run again.")
    raise SetupError("\n".join(lines))


def window_options() -> list[str]:
    """The engine options that open a window on this machine."""
    if sys.platform != "linux":
        return []
    options = [] if _has_sound_output() else ["--audio-driver", "Dummy"]
    if os.environ.get("DISPLAY"):
        return options
    if os.environ.get("WAYLAND_DISPLAY"):
        return [*options, "--display-driver", "wayland"]
    raise SetupError(
        "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. "
        "Start from a desktop, or let a bot play without a window: play --headless --bot greedy"
    )


def _has_sound_output() -> bool:
    runtime = os.environ.get("XDG_RUNTIME_DIR")
    if os.environ.get("PULSE_SERVER") or (runtime and os.access(Path(runtime, "pulse", "native"), os.W_OK)):
        return True
    return any(os.access(playback, os.W_OK) for playback in SOUND_DEVICES.glob("pcm*p"))
