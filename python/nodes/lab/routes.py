from __future__ import annotations

from typing import TYPE_CHECKING

from nodes.support.observer import Observer
from nodes.support.routing import Kind, Route

if TYPE_CHECKING:
    from nodes.main.Main import Main

ROUTES = (
    Route("round", "lab/round", Kind.PHASE, phases=("pouring",)),
    Route("pours", "lab/pours", Kind.OVERLAY, opaque=True),
)


def observers(shell: Main) -> list[Observer]:
    from nodes.lab.archivist import Archivist

    return [Archivist(shell)]
