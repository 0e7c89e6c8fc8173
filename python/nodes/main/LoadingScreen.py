"""The progress screen."""

from __future__ import annotations

import math
from pathlib import Path
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar

from nodes.support.engine import child, child_script
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.common.Tube import Tube

SECONDS_BEFORE_EXPLAINING = 4.0


@gdclass
class LoadingScreen(Control):
    def _ready(self) -> None:
        self._tube: Tube = child_script(self, "Tube")
        self._bar = child(self, "Bar", ProgressBar)
        self._note = child(self, "Note", Label)
        self._failed = False
        self.begin()

    def begin(self) -> None:
        self._reported = self._shown = self._age = 0.0

    def report(self, fraction: float) -> None:
        """Safe from any thread."""
        self._reported = fraction

    def fail(self, cause: str, log: Path | None) -> None:
        self._failed = True
        child(self, "Status", Label).set_text(cause)
        self._note.set_text(text("The details are in {file}", file=log))
        self._note.set_visible(log is not None)
        self._bar.set_visible(False)

    def tick(self, delta: float) -> None:
        if self._failed:
            return
        self._age += delta
        # The compiler reports nothing for seconds on end, so the bar creeps on, but never as far as the next stage.
        ceiling = self._reported + 0.6 * (1 - self._reported)
        self._shown += max(self._reported - self._shown, 0) * min(delta * 10, 1)
        self._shown += (ceiling - self._shown) * min(delta * 0.12, 1)
        self._bar.set_value(self._shown)
        self._tube.fill_to(0.1 + 0.75 * self._shown)
        self._tube.tilt_to(0.3 * math.sin(self._age * 2.2))
        self._note.set_visible(self._age > SECONDS_BEFORE_EXPLAINING)
