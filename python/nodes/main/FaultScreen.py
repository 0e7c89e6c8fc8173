"""Tells the player of an unexpected error, and where its log is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.DisplayServer import DisplayServer
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label

from nodes.support.engine import child, on
from nodes.support.inputs import pressed
from pour_decisions.content.text import text
from pour_decisions.storage.error_log import error_log_path

if TYPE_CHECKING:
    from nodes.main.Main import Main


@gdclass
class FaultScreen(Control):
    def _ready(self) -> None:
        self._reload, self._copy = child(self, "Reload", Button), child(self, "Copy", Button)
        on(self._reload.pressed, lambda: self._shell.faults.start_afresh())
        on(self._copy.pressed, self._copy_path)
        on(child(self, "Quit", Button).pressed, lambda: self._shell.quit(1))

    def open(self, shell: Main, unlogged: str = "") -> None:
        """`unlogged` is the error itself, when the log could not be written."""
        self._shell = shell
        where = text("The log could not be written. The error is:" if unlogged else "The details are in this file:")
        child(self, "Where", Label).set_text(where)
        child(self, "Path", Label).set_text(unlogged or str(error_log_path()))
        self._copy.set_visible(not unlogged)

    def default_focus(self) -> Control:
        return self._reload

    def handle(self, event: InputEvent) -> bool:
        """The screen below cannot be trusted, so there is no going back to it."""
        return pressed(event, "ui_cancel") or pressed(event, "show_menu")

    def _copy_path(self) -> None:
        DisplayServer.instance().clipboard_set(str(error_log_path()))
        self._shell.notify(text("Path copied"))
