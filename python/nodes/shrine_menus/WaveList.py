"""The coming wave, side by side, for the field's build phase."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.shrine_menus.forecast import fronts
from nodes.support.cards import Pool
from pour_decisions.shrine.game import ShrineGame

if TYPE_CHECKING:
    from nodes.shrine_menus.WaveRow import WaveRow


@gdclass
class WaveList(VBoxContainer):
    def _ready(self) -> None:
        self._rows: Pool[WaveRow] = Pool("shrine_menus/wave_row", self)
        self._shown: object = None

    def present(self, game: ShrineGame) -> None:
        """Cheap when the wave has not changed, as after most actions."""
        state = game.state
        if (inputs := (state.round, state.nests, state.weakening, game.home)) == self._shown:
            return
        self._shown = inputs
        attacked = [front for front in fronts(game) if front.attacks]
        for row, front in zip(self._rows.take(len(attacked)), attacked, strict=True):
            row.present(game, front)
