"""Loads the settings, puts each into effect, and saves them when they change."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from py4godot.classes.OS import OS
from py4godot.classes.RenderingServer import RenderingServer
from py4godot.classes.TranslationServer import TranslationServer

from nodes.main.display import Display
from nodes.main.input_map import install_bindings, install_menu_buttons
from nodes.support.settings import SETTINGS
from pour_decisions.content.text import closest_language, use_language
from pour_decisions.storage.folder import player_folder
from pour_decisions.storage.notices import Notice
from pour_decisions.storage.settings import SYSTEM_LANGUAGE, SettingsStore

if TYPE_CHECKING:
    from nodes.main.Main import Main

# A dragged slider is written once, when it rests.
SECONDS_BEFORE_SAVING = 0.5
_SHADER_GLOBALS = ("reduced_motion", "reduced_flashing", "colour_patterns")


class Preferences:
    def __init__(self, shell: Main, on_change: Callable[[str], None]) -> None:
        self.notices: deque[Notice] = deque()
        self._on_change = on_change
        # A flag of `play` stands in for its setting, until the player changes that setting.
        self._language, self._speed = shell.options.lang, shell.options.speed
        self._store = SettingsStore(player_folder(), self.notices.append)
        self._seconds_to_saving: float | None = None
        self._display = Display(shell)
        SETTINGS.now, SETTINGS.on_change = self._store.load(), self._changed
        install_menu_buttons()
        for name in ("language", "keys", "fullscreen", "ui_scale", *_SHADER_GLOBALS):
            self._apply(name)

    @property
    def speed(self) -> float:
        return SETTINGS.now.speed if self._speed is None else self._speed

    def choose(self, name: str, value: object) -> None:
        """Unlike `SETTINGS.change`, this also ends a flag's override when the stored value is chosen again."""
        if getattr(SETTINGS.now, name) == value:
            self._changed(name)
        else:
            SETTINGS.change(**{name: value})

    def use_language_for_now(self, code: str) -> None:
        """As `--lang` does: the setting is left alone."""
        self._language = code
        self._apply("language")
        self._on_change("language")

    def tick(self, delta: float) -> None:
        self._display.tick(delta)
        if self._seconds_to_saving is not None:
            self._seconds_to_saving -= delta
            if self._seconds_to_saving <= 0:
                self._save()

    def close(self) -> None:
        if self._seconds_to_saving is not None:
            self._save()
        self._store.close()

    def _save(self) -> None:
        self._seconds_to_saving = None
        self._store.save(SETTINGS.now)

    def _changed(self, name: str) -> None:
        if name == "language":
            self._language = None
        elif name == "speed":
            self._speed = None
        self._apply(name)
        self._seconds_to_saving = SECONDS_BEFORE_SAVING
        self._on_change(name)

    def _apply(self, name: str) -> None:
        now = SETTINGS.now
        if name == "language":
            wanted = OS.instance().get_locale() if now.language == SYSTEM_LANGUAGE else now.language
            code = self._language or closest_language(wanted)
            use_language(code)
            # The engine breaks lines and chooses glyphs by its locale.
            TranslationServer.instance().set_locale(code)
        elif name in ("keys", "buttons"):
            install_bindings(now)
        elif name == "fullscreen":
            self._display.set_fullscreen(now.fullscreen)
        elif name == "ui_scale":
            self._display.set_scale(now.ui_scale / 100)
        elif name in _SHADER_GLOBALS:
            RenderingServer.instance().global_shader_parameter_set(name, float(getattr(now, name)))
