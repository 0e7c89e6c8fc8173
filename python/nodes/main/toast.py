"""Short messages at the top of the window, one after another."""

from __future__ import annotations

import textwrap
from collections import deque
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.support.cues import cue
from nodes.support.engine import child
from nodes.support.motion import Glide, punch
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from pour_decisions.storage.notices import Notice

LINE_LENGTH = 90
SECONDS_A_LETTER = 0.05


class Toast:
    def __init__(self, shell: Control) -> None:
        self._panel = child(shell, "Toast", Control)
        self._label = child(shell, "ToastText", Label)
        self._opacity = Glide(self._panel, "modulate:a")
        self._waiting: deque[str] = deque()
        self._seconds_left = 0.0

    def say(self, words: str, cue_name: str = "toast") -> None:
        """Shows an answer to what the player just did, at once."""
        self._label.set_text(textwrap.fill(words, LINE_LENGTH))
        self._seconds_left = 1.2 + SECONDS_A_LETTER * len(words)
        self._opacity.to(1.0, 0.1)
        punch(self._panel, 1.08)
        cue(cue_name)

    def say_refusal(self, refusal: Exception) -> None:
        reason = str(refusal)
        self.say(reason[:1].upper() + reason[1:], "refusal")

    def say_bad_replay(self, error: Exception) -> None:
        self.say(text("This replay cannot be played ({problem}).", problem=error), "refusal")

    def say_notice(self, notice: Notice) -> None:
        """Trouble with a file waits its turn, so that none is missed."""
        self._waiting.append(text(notice.trouble.value, **notice.values))

    def tick(self, delta: float) -> None:
        if self._seconds_left > 0:
            self._seconds_left -= delta
            if self._seconds_left <= 0:
                self._opacity.to(0.0, 0.3)
        elif self._waiting:
            self.say(self._waiting.popleft())
