"""One pour of a lost round, with a bar for its share of the target."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar

from nodes.lab.describe import vial_face
from nodes.support.cards import Lift
from nodes.support.engine import child, child_script
from pour_decisions.content.text import text
from pour_decisions.core.score import Score
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import PourLog

if TYPE_CHECKING:
    from nodes.common.Tube import Tube


@gdclass
class PourRow(Button):
    def _ready(self) -> None:
        self._tube: Tube = child_script(self, "Tube")
        self._name, self._score, self._sum = (child(self, name, Label) for name in ("Name", "Score", "Sum"))
        self._share = child(self, "Share", ProgressBar)
        self._edge = child(self, "Edge", Control)
        self._lift = Lift(self, 2)

    def present(self, game: LabGame, log: PourLog) -> None:
        face, tally = vial_face(game, log.vial), log.tally
        self._tube.present(face)
        self._name.set_text(face.name)
        self._score.set_text(str(tally.score))
        self._sum.set_text(f"{Score.of(tally.chips)} × {tally.mult}" if log.families else text("No reaction"))
        self._share.set_value(min(tally.score.ratio(game.state.current_round.target), 1.0))

    def mark(self, chosen: bool) -> None:
        self._edge.set_visible(chosen)
