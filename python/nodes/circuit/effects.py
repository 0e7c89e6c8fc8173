"""Sounds and flourishes, which are all dropped while an animation is being skipped."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.Control import Control

from nodes.circuit.pacing import hurried
from nodes.sound.cues import play
from nodes.support.faces import Glyph

if TYPE_CHECKING:
    from nodes.circuit.PlayScreen import PlayScreen


class Effects:
    def __init__(self, screen: PlayScreen) -> None:
        self._screen, self._flights = screen, screen.view.flights

    def sound(self, cue: str, step: int = 0) -> None:
        if not hurried(self._screen.shell):
            play(cue, step)

    def send(self, glyph: Glyph, count: int, start: Control, end: Control) -> None:
        if not hurried(shell := self._screen.shell):
            self._flights.send(glyph, count, start, end, shell.speed)

    def say(self, words: str, tint: str, at: Control, across: float = 0.0) -> None:
        if not hurried(self._screen.shell):
            self._flights.say(words, tint, at, across)

    def burst(self, tint: str, at: Control) -> None:
        if not hurried(self._screen.shell):
            self._flights.burst(tint, at)

    def banner(self, words: str, tint: str, seconds: float = 0.6) -> None:
        if not hurried(shell := self._screen.shell):
            self._flights.announce(words, tint, seconds / shell.speed)
