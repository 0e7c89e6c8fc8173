"""What every mode's pause menu has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.DisplayServer import DisplayServer

from nodes.support.engine import child, on
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.main.Main import Main


class PauseMenu:
    """A scene's `%Resume`, `%Settings`, `%CopySeed` and `%Quit`, the button that leaves, and those of `overlays`."""

    def __init__(self, screen: Control, leave: str, menu: str, overlays: dict[str, str]) -> None:
        self.resume, self._leave, self._quit = (child(screen, name, Button) for name in ("Resume", leave, "Quit"))
        on(self.resume.pressed, lambda: self._shell.pop())
        on(self._leave.pressed, lambda: self._shell.go(menu))
        on(self._quit.pressed, lambda: self._shell.quit())
        on(child(screen, "CopySeed", Button).pressed, self._copy_seed)
        for name, overlay in {**overlays, "Settings": "settings"}.items():
            on(child(screen, name, Button).pressed, lambda overlay=overlay: self._shell.push(overlay))

    def open(self, shell: Main, *, save_and_leave: str, leave: str) -> None:
        self._shell = shell
        self._leave.set_visible(not shell.unattended)
        self._leave.set_text(save_and_leave if self.saved else text("Stop watching") if shell.watching else leave)
        self._quit.set_text(text("Save and quit the game") if self.saved else text("Quit the game"))

    @property
    def saved(self) -> bool:
        """Whether the game on show could be continued later."""
        return not (self._shell.watching or self._shell.game.over)

    def _copy_seed(self) -> None:
        DisplayServer.instance().clipboard_set(self._shell.game.state.seed)
        self._shell.notify(text("Seed copied"))
