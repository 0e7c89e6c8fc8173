"""The round's score against its target."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.ProgressBar import ProgressBar

from nodes.support import palette
from nodes.support.engine import child, colour
from nodes.support.motion import punch
from pour_decisions.core.score import Score


@gdclass
class ScorePanel(PanelContainer):
    def _ready(self) -> None:
        self.number = child(self, "Score", Label)
        self._target = child(self, "Target", Label)
        self._bar = child(self, "Bar", ProgressBar)
        self._ghost = child(self, "Ghost", ProgressBar)
        self._goal = Score.of(1)

    def present(self, score: Score, target: Score) -> None:
        self._goal = target
        self._target.set_text(str(target))
        self.show_score(score)
        self.foresee(score)

    def show_score(self, score: Score) -> None:
        self.number.set_text(str(score))
        self.number.set_self_modulate(colour("#ffffff" if score < self._goal else palette.GOOD))
        self._bar.set_value(min(score.ratio(self._goal), 1.0))

    def foresee(self, score: Score) -> None:
        """Shades the bar up to a score that is on its way."""
        self._ghost.set_value(min(score.ratio(self._goal), 1.0))

    def jump(self) -> None:
        punch(self.number, 1.25, -0.04)
