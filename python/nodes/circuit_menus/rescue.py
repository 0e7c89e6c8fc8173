"""Keeps a deck's unsaved changes when the window is closed on them."""

import sys
from collections.abc import Callable

from nodes.support.observer import Observer
from pour_decisions.core.errors import InputError


class DraftRescue(Observer):
    def __init__(self) -> None:
        self.keep: Callable[[], None] | None = None
        """Set by the deck editor while it has a draft."""

    def screen_shown(self, name: str) -> None:
        # Only an error takes the player from the editor without asking.
        if name != "circuit_editor":
            self.closing()

    def closing(self) -> None:
        keep, self.keep = self.keep, None
        try:
            if keep is not None:
                keep()
        except InputError as error:
            print(f"error: {error}", file=sys.stderr)
