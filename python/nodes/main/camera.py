"""Saves one picture of each screen, for `--shots`."""

from __future__ import annotations

from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

from py4godot.classes.DisplayServer import DisplayServer

from nodes.main.registry import all_routes
from nodes.support.meter import METER
from nodes.support.routing import Kind
from nodes.support.timeline import Script
from pour_decisions.core.errors import InputError

if TYPE_CHECKING:
    from nodes.main.Main import Main

# Tweens run in real time whatever the game's speed.
SECONDS_TO_SETTLE = 0.7


class Camera:
    def __init__(self, shell: Main, folder: str | None) -> None:
        self._shell = shell
        self._folder = Path(folder) if folder and DisplayServer.instance().get_name() != "headless" else None
        self._taken: set[str] = set()

    def wants(self, name: str) -> bool:
        return self._folder is not None and name not in self._taken

    def shoot(self, name: str) -> Script:
        if self._folder is None or not self.wants(name):
            return
        self._taken.add(name)
        settled = perf_counter() + SECONDS_TO_SETTLE
        while perf_counter() < settled:
            yield None
        yield None
        METER.drop_frame()
        texture = self._shell.window.get_texture()
        image = None if texture is None else texture.get_image()
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._folder / f"{name}.png"
        if image is None or image.save_png(str(path)):
            raise InputError("cannot save the picture", path)

    def shoot_overlays(self) -> Script:
        """Those that belong over the screen now showing."""
        screens, timeline = self._shell.screens, self._shell.director.overlay_timeline

        def visit(name: str) -> Script:
            if screen := screens.push(name):
                yield None
                yield from screen.script("entrance")
                yield from self.shoot(name)
                screens.pop()

        for route in all_routes().values():
            if (
                route.kind is Kind.OVERLAY
                and self.wants(route.name)
                and screens.base
                and route.over == screens.base.name
            ):
                timeline.start(visit(route.name))
                timeline.advance(0)
                yield None
