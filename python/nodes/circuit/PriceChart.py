"""The value of each stone over the game. Each line ends in its stone's icon."""

from collections import Counter
from collections.abc import Sequence

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.Line2D import Line2D
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.painting import show_glyph
from nodes.circuit_menus import looks
from nodes.support.engine import child, children, colour, vec, xy
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.state import PricePoint
from pour_decisions.content.text import text

ICON = 18
STEP = 20


def moments(history: Sequence[PricePoint]) -> list[float]:
    """When each change happened, in rounds from the start. Those of one round are spread over it."""
    in_round, seen = Counter(point.round for point in history), Counter[int]()
    times = []
    for point in history:
        seen[point.round] += 1
        times.append(max(point.round - 1 + seen[point.round] / (in_round[point.round] + 1), 0))
    return times


@gdclass
class PriceChart(Control):
    def _ready(self) -> None:
        self._plot = child(self, "Plot", Control)
        self._lines, self._icons = children(self._plot, Line2D), children(self._plot, TextureRect)
        self._scale = [child(self, name, Label) for name in ("Top", "Middle", "Last")]
        self._shown: tuple[Sequence[PricePoint], int] | None = None

    def present(self, history: Sequence[PricePoint], rounds: int) -> None:
        if (history, rounds) == self._shown:
            return
        self._shown = history, rounds
        (width, height), times = xy(self._plot.get_size()), [*moments(history), rounds]
        top = max((max(max(point.prices) for point in history) // STEP + 1) * STEP, 5 * STEP)
        for label, words in zip(self._scale, (top, top // 2, text("Round {number}", number=rounds)), strict=True):
            label.set_text(str(words))
        ends: list[float] = []
        for index, (element, line, picture) in enumerate(zip(ELEMENTS, self._lines, self._icons, strict=True)):
            # Equal values are drawn side by side.
            heights = [height * (1 - point.prices[index] / top) + 2 * index - 3 for point in (*history, history[-1])]
            line.clear_points()
            for time, y in zip(times, heights, strict=True):
                line.add_point(vec(width * time / rounds, y))
            line.set_default_color(colour(looks.stone_glyph(element).colour))
            show_glyph(picture, looks.stone_glyph(element))
            crowd = sum(abs(end - heights[-1]) < ICON for end in ends)
            picture.set_position(vec(width + 4 + crowd * (ICON - 2), heights[-1] - ICON / 2))
            ends.append(heights[-1])
