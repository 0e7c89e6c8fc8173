"""The tracebacks of unexpected errors, kept for a bug report."""

import platform
import traceback
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path

from pour_decisions.storage.folder import player_folder

LARGEST_BYTES = 1_000_000


def error_log_path() -> Path:
    return player_folder() / "logs" / "errors.log"


def log_error(error: BaseException, situation: str) -> bool:
    """Whether it could be written. A full log becomes `errors.old.log`."""
    path = error_log_path()
    heading = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, version {_version()}, {platform.platform()}, {situation}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file() and path.stat().st_size > LARGEST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{heading}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        return False
    return True


def _version() -> str:
    try:
        return metadata.version("pour-decisions")
    except metadata.PackageNotFoundError:
        return "unknown"
