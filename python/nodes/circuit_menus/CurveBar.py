"""How many of a deck's cards lie in one band of costs."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.support.engine import child


@gdclass
class CurveBar(VBoxContainer):
    def _ready(self) -> None:
        self._count, self._costs = child(self, "Count", Label), child(self, "Costs", Label)
        self._bar = child(self, "Bar", ProgressBar)

    def present(self, costs: str, count: int, tallest: int) -> None:
        self._costs.set_text(costs)
        self._count.set_text(str(count))
        self._bar.set_value(count / max(tallest, 1))
