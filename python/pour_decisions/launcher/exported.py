"""Starts the engine of an exported build, from the `launch.json` that the export wrote."""

import json
import os
import re
import subprocess
from dataclasses import asdict, dataclass
from pathlib import Path

from pour_decisions.core.paths import project_root
from pour_decisions.launcher import upstream
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.process import LEAKS, LOST_CALLBACKS, Launch

MANIFEST = "launch.json"
FORMAT = 1
SYSTEM_LOADER = Path("/lib64/ld-linux-x86-64.so.2")
# The engine looks for its pack under the name of the running program, which is the loader's when that starts it.
CARRIED_LOADER = "pour-decisions.loader"
# Both are in the game's folder. The second holds glibc and whatever else a graphics driver shares with the engine.
OWN_LIBRARIES, SHARED_LIBRARIES = "libraries", "libraries/shared"


@dataclass(frozen=True)
class Manifest:
    program: str
    """Relative to the game's folder."""
    upstream: bool
    glibc: str | None = None
    """The version that a Linux build carries."""
    format: int = FORMAT

    def write(self, game: Path) -> None:
        (game / MANIFEST).write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")


def is_exported() -> bool:
    return (project_root() / MANIFEST).is_file()


def exported_launch(game: Path) -> Launch:
    try:
        manifest = Manifest(**json.loads((game / MANIFEST).read_bytes()))
        if manifest.format != FORMAT:
            raise ValueError(f"its format is {manifest.format}, and not {FORMAT}")
    except (OSError, ValueError, TypeError) as error:
        raise SetupError(f"{game / MANIFEST} is damaged ({error}). Unpack the game again") from error
    program = game / manifest.program
    if not program.is_file():
        raise SetupError(f"{program} is missing. Unpack the game again")
    variables = dict(upstream.ENVIRONMENT) if manifest.upstream else {}
    excused = (LOST_CALLBACKS, LEAKS) if manifest.upstream else (LOST_CALLBACKS,)
    if manifest.glibc is None:
        return Launch([program], game, variables, excused)
    own = _search_path(OWN_LIBRARIES)
    if _has_glibc(manifest.glibc) and _starts(program, own):
        # The player's graphics driver may need a newer glibc than ours.
        return Launch([program], game, {**variables, "LD_LIBRARY_PATH": own}, excused)
    everything = _search_path(OWN_LIBRARIES, SHARED_LIBRARIES)
    command: list[str | Path] = [game / CARRIED_LOADER, "--library-path", everything, program]
    return Launch(command, game, variables, excused)


def glibc_version(loader: Path) -> str | None:
    try:
        answer = subprocess.run([loader, "--version"], stdin=subprocess.DEVNULL, capture_output=True).stdout
    except OSError:
        return None
    found = re.search(rb"version (\d+\.\d+)", answer)
    return found[1].decode() if found else None


def _search_path(*folders: str) -> str:
    """Relative to the program, so that it suits any path and means nothing to the programs that the game starts."""
    inherited = os.environ.get("LD_LIBRARY_PATH")
    return ":".join([*(f"$ORIGIN/{folder}" for folder in folders), *([inherited] if inherited else [])])


def _has_glibc(wanted: str) -> bool:
    found = glibc_version(SYSTEM_LOADER)
    return found is not None and [*map(int, found.split("."))] >= [*map(int, wanted.split("."))]


def _starts(program: Path, search_path: str) -> bool:
    environment = {**os.environ, "LD_LIBRARY_PATH": search_path, "LD_BIND_NOW": "1"}
    result = subprocess.run([program, "--version"], env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    return result.returncode == 0
