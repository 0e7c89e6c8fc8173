"""The platforms that the game can be built for, and what each is called by the tools involved."""

import platform
import sys
from dataclasses import dataclass

from pour_decisions.core.errors import InputError


@dataclass(frozen=True)
class Platform:
    name: str
    system: str
    """As in `sys.platform`."""
    cpu: str
    """As in `platform.machine()` there."""
    upstream: str
    """The ending of its interpreter's folder in a py4godot release."""
    wheels: tuple[str, ...]
    preset: str
    """In export_presets.cfg."""
    template: str
    """Among Godot's export templates."""
    program: str
    """What the exporter writes."""

    @property
    def markers(self) -> dict[str, str]:
        """What the conditions on a package's requirements see there."""
        return {
            "sys_platform": self.system,
            "platform_system": {"linux": "Linux", "win32": "Windows", "darwin": "Darwin"}[self.system],
            "os_name": "nt" if self.system == "win32" else "posix",
            "platform_machine": self.cpu,
        }


LINUX = Platform(
    name="linux",
    system="linux",
    cpu="x86_64",
    upstream="linux64",
    wheels=("manylinux2014_x86_64", *(f"manylinux_2_{minor}_x86_64" for minor in range(17, 29))),
    preset="Linux",
    template="linux_release.x86_64",
    program="pour-decisions.x86_64",
)
WINDOWS = Platform(
    name="windows",
    system="win32",
    cpu="AMD64",
    upstream="windows64",
    wheels=("win_amd64",),
    preset="Windows",
    template="windows_release_x86_64.exe",
    program="pour-decisions.exe",
)
MACOS = Platform(
    name="macos",
    system="darwin",
    cpu="arm64",
    upstream="darwin64",
    wheels=("macosx_14_0_arm64",),
    preset="macOS",
    template="macos.zip",
    program="Pour Decisions.app",
)
PLATFORMS = {each.name: each for each in (LINUX, WINDOWS, MACOS)}


def named_platform(name: str) -> Platform:
    if (found := PLATFORMS.get(name.strip().lower())) is None:
        raise InputError(f"there is no platform '{name}'; the platforms are: {', '.join(PLATFORMS)}")
    return found


def this_platform() -> Platform:
    for each in PLATFORMS.values():
        if (each.system, each.cpu) == (sys.platform, platform.machine()):
            return each
    known = ", ".join(f"{each.name} on {each.cpu}" for each in PLATFORMS.values())
    raise InputError(f"this needs one of {known}; this machine is {sys.platform} on {platform.machine()}")
