from __future__ import annotations

from typing import TYPE_CHECKING

from nodes.support.observer import Observer
from nodes.support.routing import Kind, Route

if TYPE_CHECKING:
    from nodes.main.Main import Main


def _menu(name: str, scene: str, back: str | None = "circuit") -> Route:
    return Route(name, scene, Kind.MENU, back=back, mode="circuit", music="circuit")


ROUTES = (
    _menu("circuit", "circuit_menus/front", back="title"),
    _menu("circuit_setup", "circuit_menus/setup"),
    _menu("circuit_decks", "circuit_menus/decks"),
    # It has its own way back, which asks about unsaved changes.
    _menu("circuit_editor", "circuit_menus/editor", back=None),
    _menu("circuit_history", "archive/history"),
    Route("circuit_result", "circuit_menus/result", Kind.PHASE, mode="circuit", phases=("over",), music="circuit"),
    Route("circuit_rules", "circuit_menus/rules", Kind.OVERLAY, over="circuit", mode="circuit"),
    Route("circuit_pause", "circuit_menus/pause", Kind.OVERLAY, over="circuit_board", mode="circuit"),
)


def observers(shell: Main) -> list[Observer]:
    from nodes.circuit_menus.rescue import DraftRescue

    return [DraftRescue()]
