from __future__ import annotations

from typing import TYPE_CHECKING

from nodes.support.observer import Observer
from nodes.support.routing import Kind, Route

if TYPE_CHECKING:
    from nodes.main.Main import Main

ROUTES = tuple(Route(name, f"archive/{name}", Kind.MENU) for name in ("codex", "achievements", "history", "credits"))


def observers(shell: Main) -> list[Observer]:
    from nodes.archive.herald import Herald

    return [Herald(shell)]
