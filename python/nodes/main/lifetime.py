"""From the progress screen to the first real one, and from a wish to quit to the exit."""

from __future__ import annotations

import json
import sys
import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from py4godot.classes.Engine import Engine

from nodes.main.registry import all_routes, front_menu
from nodes.main.startup import Started, load_in_background, start_in_background
from nodes.support.engine import child_script, release_resources
from nodes.support.meter import METER
from nodes.support.routing import Kind
from nodes.support.timeline import Script, result_of
from pour_decisions.core.errors import InputError
from pour_decisions.core.footprint import peak_memory_mb

if TYPE_CHECKING:
    from nodes.main.LoadingScreen import LoadingScreen
    from nodes.main.Main import Main
    from pour_decisions.core.game import Mode

# Drawing in software would take the processor from loading, so there are few frames, and no backdrop.
LOADING_FPS = 15
QUIET_LOAD_SECONDS = 0.4


class Lifetime:
    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self.loading: LoadingScreen = child_script(shell, "Loading")
        self.started: Started | None = None
        self.playing = False
        self.quitting = False
        self.status = 0
        self._shown_at: float | None = None
        self._usual_fps: int | None = None
        self._modes: dict[str, Mode] = {}

    def tick(self, delta: float) -> None:
        if not self.playing or self.loading.is_visible():
            self.loading.tick(delta)
        elif self._shown_at is None and self._shell.screens.base is not None:
            self._shown_at = time.time()

    def load(self) -> Script:
        shell, director = self._shell, self._shell.director
        self._show_loading(True)
        starting = start_in_background(shell.options, self.loading.report)
        started = self.started = yield from result_of(starting)
        self._modes[started.mode.name] = started.mode
        shell.observers.gather(shell)
        self._show_loading(False)
        self.playing = True
        for route in all_routes().values():
            is_own_menu = route.kind is Kind.MENU and route.mode == started.mode.name
            if is_own_menu and shell.unattended and shell.camera.wants(route.name):
                yield from director.show(route.name)
                yield from shell.camera.shoot_overlays()
        yield from director.show(front_menu(started.mode.name)) if started.run is None else director.enter(started.run)
        if started.next_action is not None:
            yield from director.follow(started.next_action)
            self.quit()

    def use_mode(self, name: str) -> Script:
        """A mode is loaded when it is first used, behind the progress screen if that takes a while."""
        assert self.started is not None
        if name not in self._modes:
            self.loading.begin()
            loading, patience = load_in_background(name, self.loading.report), time.monotonic() + QUIET_LOAD_SECONDS
            try:
                while not loading.done():
                    METER.drop_frame()
                    self._show_loading(time.monotonic() > patience)
                    yield None
                mode, player = loading.result(), self.started.player
                yield from self._shell.work(lambda: player.saved_run(mode))
            finally:
                self._show_loading(False)
            self._modes[name] = mode
        self.started = replace(self.started, mode=self._modes[name])

    def _show_loading(self, shown: bool) -> None:
        if shown == (self._usual_fps is not None):
            return
        engine, usual = Engine.instance(), self._usual_fps
        self._usual_fps = engine.get_max_fps() if shown else None
        engine.set_max_fps(LOADING_FPS if usual is None else usual)
        self._shell.backdrop.set_visible(not shown)
        self.loading.set_visible(shown)
        if (screen := self._shell.screens.base) is not None:
            screen.node.set_visible(not shown)

    def reload_player(self) -> None:
        """For the worker."""
        from pour_decisions.storage.player import Player

        assert self.started is not None
        self.started.player.close()
        self.started = replace(self.started, player=Player())
        self.started.player.saved_run(self.started.mode)

    def quit(self, status: int = 0) -> None:
        if not self.quitting:
            self._shell.director.start(self._close(status or self.status))
            self.quitting = True
            self.playing = False

    def _close(self, status: int) -> Script:
        shell = self._shell
        yield from shell.director.leave()
        shell.observers.close()
        for finish in (self._write_result, self._close_player, shell.preferences.close):
            try:
                yield from shell.work(finish)
            except (InputError, OSError) as error:
                print(f"error: {error}", file=sys.stderr)
                status = status or 2
        shell.worker.shutdown()
        release_resources()
        shell.scene_tree.quit(status)

    def _write_result(self) -> None:
        shell = self._shell
        if shell.options.result:
            run = shell.current.summary() if shell.has_game else {}
            result = {**run, **METER.summary(), "shown_at": self._shown_at, "memory_mb": peak_memory_mb()}
            Path(shell.options.result).write_text(json.dumps(result), encoding="utf-8")

    def _close_player(self) -> None:
        if self.started is not None:
            self.started.player.close()
