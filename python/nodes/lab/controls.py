"""The counters and buttons along the bench."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes.Button import Button
from py4godot.classes.Control import Control, FocusMode
from py4godot.classes.Label import Label

from nodes.support import palette
from nodes.support.engine import child, children, colour, on
from nodes.support.motion import punch
from pour_decisions.content.text import text
from pour_decisions.lab.game import LabGame

if TYPE_CHECKING:
    from nodes.lab.RoundScreen import RoundScreen

SPEEDS = (1, 2, 4)
MOST_PIPS = 5


class Counter:
    """What is left of an allowance, as a number, and as pips while they fit."""

    def __init__(self, screen: Control, name: str, tint: str) -> None:
        self._number = child(screen, f"{name}s", Label)
        self._pips = children(child(screen, f"{name}Pips", Control), Control)
        self._tint = tint
        self._shown = (-1, -1)

    def show(self, left: int, used: int) -> None:
        if (left, used) == self._shown:
            return
        self._shown = (left, used)
        self._number.set_text(str(left))
        self._number.set_self_modulate(colour(self._tint))
        punch(self._number, 1.4)
        for index, pip in enumerate(self._pips):
            pip.set_visible(index < min(left + used, MOST_PIPS))
            pip.set_self_modulate(colour(self._tint if index < left else palette.EDGE))

    def alarm(self) -> None:
        self._number.set_self_modulate(colour(palette.MONEY))
        punch(self._number, 2.2, 0.3, 1.0)


class Controls:
    def __init__(self, screen: RoundScreen) -> None:
        self._screen = screen
        self._pours = Counter(screen, "Pour", palette.CHIPS)
        self._swaps = Counter(screen, "Swap", palette.MULT)
        self._swap = child(screen, "Swap", Button)
        self._speed = child(screen, "Speed", Button)
        on(self._speed.pressed, self.cycle_speed)
        self._history = child(screen, "History", Button)
        on(self._history.pressed, screen.show_history)
        on(child(screen, "Menu", Button).pressed, lambda: screen.shell.push("pause"))
        on(child(screen, "Deck", Button).pressed, lambda: screen.shell.push("deck"))

    def show_counts(self, game: LabGame) -> None:
        played = game.state.current_round
        self._pours.show(played.pours_left, len(played.history))
        self._swaps.show(played.swaps_left, played.swaps_used)
        self._swap.set_disabled(played.swaps_left == 0)
        self._swap.set_focus_mode(FocusMode.FOCUS_ALL if played.swaps_left else FocusMode.FOCUS_NONE)

    def show_swap(self, marked: int, marking: bool) -> None:
        if marked:
            self._swap.set_text(text("Swap {count}", count=marked))
        else:
            self._swap.set_text(text("Cancel") if marking else text("Swap"))

    def allow_history(self, allowed: bool) -> None:
        self._history.set_disabled(not allowed)

    def warn_of_last_pour(self) -> None:
        self._pours.alarm()

    def show_speed(self) -> None:
        self._speed.set_text(f"×{self._screen.shell.speed:g}")

    def cycle_speed(self) -> None:
        shell = self._screen.shell
        shell.speed = next((speed for speed in SPEEDS if speed > shell.speed), SPEEDS[0])
        self.show_speed()
