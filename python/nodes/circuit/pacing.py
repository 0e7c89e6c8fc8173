"""Movement that keeps to the game's speed, and numbers that count."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from py4godot.classes.Label import Label

from nodes.support.timeline import Script

if TYPE_CHECKING:
    from nodes.main.Main import Main

_COUNT_RATE = 7


def over(shell: Main, seconds: float, show: Callable[[float], None]) -> Script:
    """Calls `show` each frame with the share of the time that has passed, and last with 1."""
    passed = 0.0
    while (passed := passed + shell.step) < seconds:
        show(passed / seconds)
        yield None
    show(1.0)


def hurried(shell: Main) -> bool:
    """Whether the animation is being skipped, so that nothing should be left flying or sounding."""
    return shell.step == math.inf


class Counter:
    """A label whose number runs to each new value."""

    def __init__(self, label: Label, spell: Callable[[int], str] = "{:,}".format) -> None:
        self.label, self._spell = label, spell
        self.value = 0
        self.shown = 0.0

    def set(self, value: int) -> None:
        self.value = self.shown = value
        self.label.set_text(self._spell(value))

    def tick(self, seconds: float) -> bool:
        """Whether it moved."""
        if self.shown == self.value:
            return False
        gap = (self.shown - self.value) * math.exp(-_COUNT_RATE * seconds)
        self.shown = self.value + (gap if abs(gap) > 0.6 else 0)
        self.label.set_text(self._spell(round(self.shown)))
        return True
