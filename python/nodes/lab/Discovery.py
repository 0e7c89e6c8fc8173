"""A star on the cell where a reaction first happened, and a card with its recipe."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Line2D import Line2D

from nodes.lab.placement import Placer, centre_of
from nodes.support import palette
from nodes.support.engine import child, child_script, vec, xy
from nodes.support.faces import Partner
from nodes.support.motion import punch

if TYPE_CHECKING:
    from nodes.common.PictureRow import PictureRow
    from nodes.lab.Shockwave import Shockwave

RING = 80


@gdclass
class Discovery(Control):
    def _ready(self) -> None:
        self._star = child(self, "Star", Control)
        self._card = child(self, "Card", Control)
        self._leader = child(self, "Leader", Line2D)
        self._recipe: PictureRow = child_script(self, "Recipe")
        self._ring: Shockwave = child_script(self, "Ring")

    def present(self, recipe: Sequence[Partner | str], cell: tuple[int, int], placer: Placer) -> None:
        x, y = centre_of(*cell)
        self._recipe.present(recipe)
        self._card.set_visible(True)
        self._box = placer.place(*xy(self._card.get_combined_minimum_size()), *cell)
        self._card.set_size(vec(self._box.width, self._box.height))
        self._card.set_position(vec(self._box.x, self._box.y))
        half = xy(self._star.get_size())[0] / 2
        self._star.set_position(vec(x - half, y - half))
        self._leader.clear_points()
        self._leader.add_point(vec(x, y))
        self._leader.add_point(vec(*self._box.nearest(x, y)))
        self._ring.spread((x, y), RING, palette.MONEY)
        punch(self._star, 2.6, 1.5, 0.9)
        punch(self._card, 1.4, 0.1)

    def fold(self, placer: Placer) -> None:
        """Leaves the star, and gives the card's room back."""
        placer.release(self._box)
        self._card.set_visible(False)
        self._leader.clear_points()
