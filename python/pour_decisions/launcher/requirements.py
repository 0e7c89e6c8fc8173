"""The Python packages that the game needs while it runs."""

from collections.abc import Mapping
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

# Only the launcher uses these, to fetch the engine and build the host.
_BUILD_TOOLS = {"packaging", "patchelf", "scons"}


def game_packages(markers: Mapping[str, str] | None = None) -> dict[str, str | None]:
    """Each one's version here, or None for one that only the platform described by `markers` needs."""
    versions: dict[str, str | None] = {}
    waiting = list(metadata.requires("pour-decisions") or ())
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        applies = wanted.marker is None or wanted.marker.evaluate({**(markers or {}), "extra": ""})
        if applies and name not in versions and name not in _BUILD_TOOLS:
            try:
                versions[name] = metadata.version(name)
                waiting += metadata.requires(name) or ()
            except metadata.PackageNotFoundError:
                versions[name] = None
    return dict(sorted(versions.items()))
