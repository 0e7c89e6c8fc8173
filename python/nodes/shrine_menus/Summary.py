"""Where a run stands."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.shrine_menus import faces
from nodes.support.engine import child
from pour_decisions.content.text import phrase, text
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.state import Phase

_PHASES = {
    Phase.BUILD: phrase("Building. The shrine is at {percent}%."),
    Phase.DEFENCE: phrase("Under attack. The shrine is at {percent}%."),
}


@gdclass
class Summary(VBoxContainer):
    def _ready(self) -> None:
        self._round, self._phase, self._facts, self._seed = (
            child(self, name, Label) for name in ("Round", "Phase", "Facts", "Seed")
        )
        self._health = child(self, "Health", ProgressBar)

    def present(self, game: ShrineGame) -> None:
        state, goal, percent = game.state, game.content.rules.victory_rounds, faces.shrine_percent(game)
        towards_victory = text("Round {round} of {rounds}", round=state.round, rounds=goal)
        self._round.set_text(towards_victory if state.round <= goal else text("Round {round}", round=state.round))
        self._phase.set_text(text(_PHASES.get(state.phase, phrase("The run is over.")), percent=percent))
        self._health.set_value(percent / 100)
        self._facts.set_text(
            text("Maiden's level: {level}. Points so far: {points}.", level=game.level, points=f"{game.points:,}")
        )
        self._seed.set_text(state.seed)
