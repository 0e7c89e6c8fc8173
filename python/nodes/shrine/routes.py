from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from nodes.support.observer import Observer
from nodes.support.routing import Kind, Route

if TYPE_CHECKING:
    from nodes.main.Main import Main

FIELD = Route(
    "shrine_field", "shrine/field", Kind.PHASE, mode="shrine", phases=("build", "defence"), music="shrine_build"
)
ROUTES = (FIELD,)


class Sentry(Observer):
    """Stops and saves the defence when something other than the field takes the player's attention."""

    def __init__(self, shell: Main) -> None:
        self._shell = shell

    def overlay_opened(self, name: str) -> None:
        self._tell("suspend")

    def cue(self, name: str, details: Mapping[str, Any]) -> None:
        if name == "background":
            self._tell("lose_focus")

    def _tell(self, hook: str) -> None:
        if (screen := self._shell.screens.base) is not None and screen.route is FIELD:
            screen.call(hook)


def observers(shell: Main) -> list[Observer]:
    return [Sentry(shell)]
