"""The settings, in two pages. Every change takes effect, and is saved, as it is made."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label

from nodes.settings.controls_page import ControlsPage
from nodes.settings.general_page import GeneralPage
from nodes.support.engine import child, on
from nodes.support.inputs import pressed
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.main.Main import Main


@gdclass
class SettingsScreen(Control):
    def _ready(self) -> None:
        self._help, self._reset = child(self, "Help", Label), child(self, "Reset", Button)
        self._help_key = ""
        self._reset_armed = False
        self._general = GeneralPage(
            self, lambda name, value: self._shell.preferences.choose(name, value), self._explain
        )
        self._controls = ControlsPage(self, self._help.set_text)
        self._page: GeneralPage | ControlsPage = self._general
        self._tabs = [
            (page, child(self, name, Control), child(self, f"{name}Tab", Button))
            for page, name in ((self._general, "General"), (self._controls, "Controls"))
        ]
        on(self._tabs[0][2].pressed, lambda: self._turn_to(self._general))
        on(self._tabs[1][2].pressed, lambda: self._turn_to(self._controls))
        on(self._reset.pressed, self._ask_to_reset)
        on(self._reset.focus_exited, lambda: self._arm_reset(False))
        on(child(self, "Back", Button).pressed, lambda: self._shell.pop())

    def open(self, shell: Main) -> None:
        self._shell = shell
        self._controls.lead_with(shell.mode.name)
        self._turn_to(self._general)

    def close(self) -> None:
        self._controls.stop_waiting()

    def default_focus(self) -> Control:
        return self._page.first

    def tick(self, delta: float) -> None:
        self._controls.tick(delta)

    def handle(self, event: InputEvent) -> bool:
        if self._controls.handle(event):
            return True
        if pressed(event, "previous_tab") or pressed(event, "next_tab"):
            self._turn_to(self._controls if self._page is self._general else self._general)
            self._page.first.grab_focus()
            return True
        return False

    def settings_changed(self, name: str) -> None:
        self._page.present()
        if name == "language":
            self._arm_reset(False)
            self._explain(self._help_key)

    def _explain(self, key: str) -> None:
        self._help_key = key
        self._help.set_text(text(key))

    def _turn_to(self, wanted: GeneralPage | ControlsPage) -> None:
        self._page = wanted
        for page, body, tab in self._tabs:
            body.set_visible(page is wanted)
            tab.set_pressed_no_signal(page is wanted)
        wanted.present()
        self._arm_reset(False)
        self._explain("")
        if wanted is self._controls:
            self._controls.explain()

    def _ask_to_reset(self) -> None:
        if self._reset_armed:
            self._page.reset()
        self._arm_reset(not self._reset_armed)

    def _arm_reset(self, armed: bool) -> None:
        self._reset_armed = armed
        self._reset.set_text(text("Press again to reset") if armed else text("Reset to defaults"))
