"""Saves one picture of each screen, for `--shots`."""

from pathlib import Path
from time import perf_counter

from py4godot.classes.DisplayServer import DisplayServer
from py4godot.classes.Node import Node

from nodes.support.meter import METER
from nodes.support.timeline import Script
from pour_decisions.core.errors import InputError

# Tweens run in real time whatever the game's speed.
SECONDS_TO_SETTLE = 0.7


class Camera:
    def __init__(self, node: Node, folder: str | None) -> None:
        self._node = node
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
        viewport = self._node.get_viewport()
        texture = None if viewport is None else viewport.get_texture()
        image = None if texture is None else texture.get_image()
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._folder / f"{name}.png"
        if image is None or image.save_png(str(path)):
            raise InputError("cannot save the picture", path)
