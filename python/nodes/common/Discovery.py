"""The recipe of a reaction seen for the first time, with a line to where it happened."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Line2D import Line2D

from nodes.common.placement import Placer, centre_of
from nodes.support import palette
from nodes.support.engine import child, child_script, vec, xy
from nodes.support.faces import Partner
from nodes.support.motion import punch

if TYPE_CHECKING:
    from nodes.common.PictureRow import PictureRow
    from nodes.common.Shockwave import Shockwave

RING = 80


@gdclass
class Discovery(Control):
    def _ready(self) -> None:
        self._card = child(self, "Card", Control)
        self._leader = child(self, "Leader", Line2D)
        self._recipe: PictureRow = child_script(self, "Recipe")
        self._ring: Shockwave = child_script(self, "Ring")

    def present(self, recipe: Sequence[Partner | str], cell: tuple[int, int], placer: Placer) -> None:
        x, y = centre_of(*cell)
        self._recipe.present(recipe)
        self.box = placer.place(*xy(self._card.get_combined_minimum_size()), *cell)
        self._card.set_size(vec(self.box.width, self.box.height))
        self._card.set_position(vec(self.box.x, self.box.y))
        self._leader.clear_points()
        self._leader.add_point(vec(x, y))
        self._leader.add_point(vec(*self.box.nearest(x, y)))
        self._ring.spread((x, y), RING, palette.MONEY)
        punch(self._card, 1.4, 0.1)
