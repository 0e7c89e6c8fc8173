"""The engine's log of a player's game, and the message for a failure that the game could not show itself."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from pour_decisions.launcher.exported import is_exported
from pour_decisions.launcher.progress import say
from pour_decisions.storage.folder import player_folder

_TITLE = "Pour Decisions"
_DIALOGS = {
    "zenity": ("--error", "--no-markup", f"--title={_TITLE}", "--text"),
    "kdialog": ("--title", _TITLE, "--error"),
    "xmessage": ("-center", "-title", _TITLE),
}


@contextmanager
def new_engine_log() -> Iterator[TextIO | None]:
    """Keeps the last game's log too. A folder that cannot be written to costs only the log."""
    path = player_folder() / "logs" / "engine.log"
    with ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                path.replace(path.with_name("engine.previous.log"))
            log = path.open("w", encoding="utf-8", buffering=1)
        except OSError:
            yield None
        else:
            stack.enter_context(suppress(OSError))  # Closing fails on a full disk.
            yield stack.enter_context(log)


def announce_failure(cause: str | None, log: Path | None = None) -> None:
    """`cause` is printed by the caller. Someone who started from an icon sees no output, so they get a dialog."""
    lines = [cause or "The game stopped unexpectedly. Your run continues from its autosave at the next start."]
    if log is not None:
        lines.append(f"The log is in {log}")
    if cause is None:
        say("\n".join(lines))
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if is_exported() and has_display and not sys.stderr.isatty():
        for name, options in _DIALOGS.items():
            if program := shutil.which(name):
                subprocess.run([program, *options, "\n".join(lines)], stdin=subprocess.DEVNULL, capture_output=True)
                break
