"""What comes from one side, in the field's list."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.shrine_menus import faces
from nodes.shrine_menus.forecast import Front
from nodes.shrine_menus.parts import Chips
from nodes.support.engine import child
from pour_decisions.shrine.game import ShrineGame


@gdclass
class WaveRow(VBoxContainer):
    def _ready(self) -> None:
        self._direction, self._weakened, self._total = (
            child(self, name, Label) for name in ("Direction", "Weakened", "Total")
        )
        self._chips = Chips(self, "Chips", 20, scene="bare_chip")

    def present(self, game: ShrineGame, front: Front) -> None:
        level = game.state.weakening[front.direction]
        self._direction.set_text(faces.direction_name(front.direction))
        self._weakened.set_text(faces.weakening_name(game.content, level) if level else "")
        self._total.set_text(f"{front.enemies.total():,}")
        self._chips.present(front.tokens(game.content))
