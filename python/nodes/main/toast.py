"""Short messages at the top of the window, one after another."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextServer import AutowrapMode

from nodes.support.cues import cue
from nodes.support.engine import child, vec
from nodes.support.motion import Glide, punch
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from pour_decisions.storage.notices import Notice

WIDEST = 760
GAP = 8
LONGEST_SECONDS = 12.0
PIXELS_READ_A_SECOND = 160


class Toast:
    def __init__(self, shell: Control) -> None:
        self.panel = child(shell, "Toast", Control)
        self._label = child(shell, "ToastText", Label)
        self._opacity = Glide(self.panel, "modulate:a")
        self._waiting: deque[str] = deque()
        self._seconds_left = 0.0
        self._home = {side: self.panel.get(side) for side in ("offset_top", "offset_bottom")}
        self._drop = 0.0

    @property
    def showing(self) -> bool:
        return self._seconds_left > 0

    def keep_below(self, y: float | None) -> None:
        """`y` is the foot of whatever a screen has at the top of the window."""
        drop = 0.0 if y is None else max(0.0, y + GAP - self._home["offset_top"])
        if drop != self._drop:
            self._drop = drop
            for side, offset in self._home.items():
                self.panel.set(side, offset + drop)

    def say(self, words: str, cue_name: str = "toast") -> None:
        """Shows an answer to what the player just did, at once."""
        self._label.set_autowrap_mode(AutowrapMode.AUTOWRAP_OFF)
        self._label.set_custom_minimum_size(vec(0, 0))
        self._label.set_text(words)
        width = self._label.get_minimum_size().x
        if width > WIDEST:
            self._label.set_autowrap_mode(AutowrapMode.AUTOWRAP_WORD_SMART)
            self._label.set_custom_minimum_size(vec(WIDEST, 0))
        # By width, because a Japanese character says, and takes, as much as two letters.
        self._seconds_left = min(1.2 + width / PIXELS_READ_A_SECOND, LONGEST_SECONDS)
        self._opacity.to(1.0, 0.1)
        punch(self.panel, 1.08)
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
        if self.showing:
            self._seconds_left -= delta
            if self._seconds_left <= 0:
                self._opacity.to(0.0, 0.3)
        elif self._waiting:
            self.say(self._waiting.popleft())
