"""One thing as a square card: its picture, or its silhouette."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.ColorRect import ColorRect
from py4godot.classes.Control import Control
from py4godot.classes.TextureRect import TextureRect

from nodes.archive.pictures import Picture
from nodes.support.cards import Explained, Lift
from nodes.support.engine import child, child_script, children, colour, icon, vec

if TYPE_CHECKING:
    from nodes.common.Swatch import Swatch

SILHOUETTE = "#0b1120"


@gdclass
class Tile(Button):
    def _ready(self) -> None:
        self.explained = Explained(self)
        self._icon = child(self, "Icon", TextureRect)
        self._swatch: Swatch = child_script(self, "Swatch")
        self._edge, self._pair, self._lock, self._new = (
            child(self, name, Control) for name in ("Edge", "Pair", "Lock", "New")
        )
        self._stripes = children(self._pair, ColorRect)
        self._lift = Lift(self, 3)

    def present(self, picture: Picture, side: int, known: bool = True) -> None:
        self.set_custom_minimum_size(vec(side, side))
        self._edge.set_self_modulate(colour(picture.edge, 0.8 if known else 0.0))
        sample = picture.material if known else None
        self._swatch.set_visible(sample is not None)
        self._icon.set_visible(sample is None)
        if sample is not None:
            self._swatch.present(sample)
        self._icon.set_texture(icon(picture.glyph.icon))
        self._icon.set_self_modulate(colour(picture.glyph.colour if known else SILHOUETTE))
        self._icon.set("offset_bottom", -15.0 if picture.pair else -8.0)
        self._pair.set_visible(bool(picture.pair))
        for stripe, tint in zip(self._stripes, picture.pair, strict=False):
            stripe.set_color(colour(tint if known else SILHOUETTE))

    def mark(self, new: bool, locked: bool) -> None:
        self._new.set_visible(new)
        self._lock.set_visible(locked)
