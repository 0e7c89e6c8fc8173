"""Takes a menu's presses, and drops those that the player did not mean."""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING

from nodes.support.prompts import PROMPTS
from pour_decisions.shrine.actions import Action

if TYPE_CHECKING:
    from nodes.main.Main import Main

DOUBLE_CLICK_SECONDS = 0.3


class Clerk:
    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self._deaf_until = self._clicked_until = 0.0
        self._last: object = None

    @property
    def deaf(self) -> bool:
        return perf_counter() < self._deaf_until

    def ignore_for(self, seconds: float) -> None:
        """For a screen that appears under a hand which was busy with something else."""
        self._deaf_until = perf_counter() + seconds

    def accepts(self, button: object) -> bool:
        """False for the second half of a double click on the same `button`, which is any value that names it."""
        now = perf_counter()
        repeated = button == self._last and now < self._clicked_until and PROMPTS.device == "mouse"
        if repeated or self.deaf:
            return False
        self._last, self._clicked_until = button, now + DOUBLE_CLICK_SECONDS
        return True

    def send(self, *actions: Action) -> None:
        """Nothing is sent while an earlier action is on its way, since these were made from the state before it."""
        shell = self._shell
        if not shell.watching and not shell.director.sending and self.accepts(actions):
            for action in actions:
                shell.send(action)
