"""An arrow and a few words at something that a new player has not met."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.run.career import career_of, change_career
from nodes.support.engine import child, vec, xy
from nodes.support.motion import fade
from nodes.support.settings import SETTINGS

if TYPE_CHECKING:
    from nodes.main.Main import Main

PRICE_TAG_PIXELS = 18
BOB_PIXELS = 5
BOBS_A_SECOND = 0.9


@gdclass
class Pointer(VBoxContainer):
    above: bool = False
    """Where there is room."""

    def _ready(self) -> None:
        self._arrow = child(self, "Arrow", TextureRect)
        self._words = child(self, "Words", Label)
        self._target: Control | None = None
        self._topic: str | None = None
        self._clock = 0.0

    def is_due(self, shell: Main, topic: str) -> bool:
        """Once for a profile, and again in the first ante of any tutorial."""
        relearning = shell.game.state.tutorial and shell.game.ante == 1
        return not shell.watching and (relearning or not career_of(shell).has("hint", topic))

    def point(self, topic: str, target: Control, words: str) -> None:
        self._topic, self._target = topic, target
        self._words.set_text(words)
        self.reset_size()
        self.set_visible(True)
        fade(self, 0.0, 1.0, 0.4)

    def withdraw(self) -> None:
        self._target = None
        self.set_visible(False)

    def finish(self, shell: Main) -> None:
        """The player has moved on, so what was pointed at is known."""
        self.withdraw()
        if topic := self._topic:
            change_career(shell, lambda career: career.finding("hint", [topic]))
        self._topic = None

    def tick(self, delta: float) -> None:
        if self._target is None:
            return
        self._clock += delta
        bob = 0 if SETTINGS.now.reduced_motion else BOB_PIXELS * math.sin(self._clock * BOBS_A_SECOND * math.tau)
        (left, top), (width, height) = xy(self._target.get_global_position()), xy(self._target.get_size())
        own_width, own_height = xy(self.get_size())
        over_it = top - own_height - PRICE_TAG_PIXELS
        above = self.above and over_it >= 0
        if above == self._arrow.is_flipped_v():
            self._arrow.set_flip_v(not above)
            self.move_child(self._arrow, -1 if above else 0)
        x = min(max(left + (width - own_width) / 2, 0), self.get_viewport_rect().size.x - own_width)
        self.set_global_position(vec(x, (over_it if above else top + height) + bob))
