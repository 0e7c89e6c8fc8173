from __future__ import annotations

from typing import TYPE_CHECKING

from nodes.support.routing import Kind, Route

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.support.observer import Observer

ROUTES = (Route("questions", "playtest/questions", Kind.OVERLAY, over="defeat", opaque=True),)


def observers(shell: Main) -> list[Observer]:
    if not shell.options.playtest or shell.unattended:
        return []
    from nodes.playtest.notetaker import Notetaker

    return [Notetaker(shell)]
