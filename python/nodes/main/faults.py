"""What happens after an exception: nobody is left in front of a dead screen, and no bot waits for ever."""

from __future__ import annotations

import sys
import traceback
from typing import TYPE_CHECKING

from nodes.support.timeline import Script
from pour_decisions.content.text import text
from pour_decisions.core.errors import InputError
from pour_decisions.storage.error_log import error_log_path, log_error
from pour_decisions.storage.errors import FolderInUseError

if TYPE_CHECKING:
    from nodes.main.Main import Main


class Faults:
    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self._showing = False

    def recover(self, error: Exception) -> None:
        """An unexpected error is raised again, for the engine's log and for strict mode."""
        shell, bad_input = self._shell, isinstance(error, InputError)
        logged = not (shell.unattended or isinstance(error, FolderInUseError)) and log_error(error, self._situation())
        if shell.lifetime.quitting:
            shell.scene_tree.quit(1)
        elif shell.unattended or self._showing or not shell.window.can_draw():
            shell.quit(2 if bad_input else 1)
        elif not shell.lifetime.playing:
            shell.lifetime.status = 2 if bad_input else 1
            shell.lifetime.loading.fail(str(error), error_log_path() if logged else None)
        else:
            self._showing = True
            shell.director.stop()
            shell.screens.discard_all()
            shell.push("fault", "" if logged else traceback.format_exception_only(error)[-1].strip()[:300])
        if not bad_input:
            raise error
        print(f"error: {error}", file=sys.stderr)

    def start_afresh(self) -> None:
        self._showing = False
        self._shell.director.start(self._reload())

    def _reload(self) -> Script:
        """The run in memory may be half changed, so the player's files are read again."""
        shell = self._shell
        yield from shell.director.leave()
        yield from shell.work(shell.lifetime.reload_player)
        yield from shell.director.go("title")
        shell.notify(text("Your saved game is loaded."))

    def _situation(self) -> str:
        shell = self._shell
        screens = " > ".join(screen.name for screen in shell.screens.open) or "none"
        if not shell.director.in_run:
            return f"screen {screens}"
        recording = shell.current.recording
        return f"screen {screens}, seed {recording.seed!r}, {len(recording.steps)} actions"
