"""The window's mode, and how large the interface is drawn in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.Window import Mode

if TYPE_CHECKING:
    from nodes.main.Main import Main


class Display:
    def __init__(self, shell: Main) -> None:
        self._window = shell.window

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted != (self._window.get_mode() == Mode.MODE_FULLSCREEN):
            self._window.set_mode(Mode.MODE_FULLSCREEN if wanted else Mode.MODE_WINDOWED)

    def set_scale(self, scale: float) -> None:
        self._window.set_content_scale_factor(min(scale, 1.0))
