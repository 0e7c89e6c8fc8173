"""Gathers every package's screens and observers from its `routes.py`."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

import nodes
from nodes.support.observer import Observer
from nodes.support.routing import Kind, Route

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from pour_decisions.storage.run import Run


def screen_for(phase: str, mode: str = "lab") -> str:
    for route in all_routes().values():
        if route.kind is Kind.PHASE and route.mode == mode and phase in (route.phases or (route.name,)):
            return route.name
    raise LookupError(f"no screen shows the phase '{phase}' of the {mode}")


def front_menu(mode: str) -> str:
    return "title" if mode == "lab" else mode


def pause_menu(mode: str) -> str:
    return "pause" if mode == "lab" else f"{mode}_pause"


@cache
def all_routes() -> dict[str, Route]:
    routes: dict[str, Route] = {}
    for module in _route_modules():
        for route in getattr(module, "ROUTES", ()):
            if routes.setdefault(route.name, route) is not route:
                raise ValueError(f"two screens are called '{route.name}'")
    return routes


def _route_modules() -> Iterator[ModuleType]:
    for path in sorted(Path(nodes.__file__).parent.glob("*/routes.py")):
        yield importlib.import_module(f"nodes.{path.parent.name}.routes")


class Observers:
    def __init__(self) -> None:
        self.all: list[Observer] = []
        self._faulty: list[Observer] = []

    def gather(self, shell: Main) -> None:
        for module in _route_modules():
            if hasattr(module, "observers"):
                self.all.extend(module.observers(shell))

    def tell(self, call: Callable[[Observer], None], about: Run | None = None) -> None:
        """An observer that raises is told nothing more, so that the game can go on without it."""
        for observer in self.all:
            follows = about is None or not observer.modes or about.mode.name in observer.modes
            if follows and observer not in self._faulty:
                try:
                    call(observer)
                except Exception:
                    self._faulty.append(observer)
                    raise

    def close(self) -> None:
        observers, self.all = self.all, []
        with ExitStack() as each_in_any_case:
            for observer in observers:
                each_in_any_case.callback(observer.closing)
