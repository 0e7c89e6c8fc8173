from __future__ import annotations

from typing import TYPE_CHECKING

from nodes.support.observer import Observer
from nodes.support.routing import Kind, Route

if TYPE_CHECKING:
    from nodes.main.Main import Main

ROUTES = (
    Route("sandbox", "sandbox/sandbox", Kind.MENU),
    Route("sandbox_library", "sandbox/library", Kind.OVERLAY, over="sandbox"),
    Route("sandbox_save", "sandbox/save", Kind.OVERLAY, over="sandbox"),
)


def observers(shell: Main) -> list[Observer]:
    from nodes.sandbox.gifs import GifMaker
    from nodes.sandbox.keeper import StudioKeeper

    return [GifMaker(shell), StudioKeeper(shell)]
