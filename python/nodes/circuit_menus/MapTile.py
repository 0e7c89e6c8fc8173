"""One tile of a map's preview."""

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.TextureRect import TextureRect

from nodes.support.engine import child, colour, vec
from nodes.support.faces import Glyph
from nodes.support.glyphs import paint_glyph


@gdclass
class MapTile(Control):
    def _ready(self) -> None:
        self._wash, self._edge = child(self, "Wash", Control), child(self, "Edge", Control)
        self._icon = child(self, "Icon", TextureRect)

    def present(self, glyph: Glyph, special: bool, centre: tuple[float, float], side: float) -> None:
        self.set_position(vec(round(centre[0] - side / 2), round(centre[1] - side / 2)))
        self.set_size(vec(side, side))
        paint_glyph(self._icon, glyph)
        self._wash.set_self_modulate(colour(glyph.colour, 0.06 if special else 0.24))
        self._edge.set_self_modulate(colour(glyph.colour, 1.0 if special else 0.3))
