"""The aim, drawn in the beaker: the arc, what it hits, and an icon wherever a first reaction will start."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.common.placement import CELL, Box, arc_picture, centre_of, spread_out
from nodes.support import palette
from nodes.support.engine import ByteTexture, child, child_script, children, colour, icon, vec, xy
from nodes.support.faces import Glyph, MaterialFace
from nodes.support.motion import punch
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.sand.pour import Arc

if TYPE_CHECKING:
    from nodes.common.Swatch import Swatch

BADGE = 28
# How far past the glass the name of what is hit may reach.
OVERHANG = 90


@gdclass
class Sight(Control):
    def _ready(self) -> None:
        self._arc = child(self, "Arc", TextureRect)
        self._path = ByteTexture(WIDTH, HEIGHT)
        self._arc.set_texture(self._path.texture)
        self._reticle = child(self, "Reticle", Control)
        self._angle = child(self, "Angle", Label)
        self._hit = child(self, "Hit", Control)
        self._hit_swatch: Swatch = child_script(self, "HitSwatch")
        self._hit_name = child(self, "HitName", Label)
        self._hit_icon = child(self, "HitIcon", TextureRect)
        self._hit_family = child(self, "HitFamily", Label)
        badges = children(child(self, "Forecast", Control), Control)
        self._badges = [(badge, children(badge, TextureRect)[0]) for badge in badges]
        self._forecast: list[Glyph] = []
        self.target = ""
        """The name of what the arc hits."""
        self._taken: list[Box] = []

    def aim(
        self,
        column: int,
        degrees: int,
        arcs: Sequence[Arc],
        hit: MaterialFace | None,
        reaction: tuple[Glyph, str] | None,
    ) -> None:
        self._path.upload(arc_picture(arcs))
        glyph, family = reaction or (Glyph("ui/close", palette.DIM), "")
        tint = colour(glyph.colour)
        self._arc.set_self_modulate(colour(glyph.colour if reaction else palette.TEXT))
        self._angle.set_text(f"{abs(degrees)}°" if degrees else "")
        self._angle.set_position(vec(centre_of(column, 0)[0] - 24 + math.copysign(40, degrees), -40))

        x, y = centre_of(*(arcs[0].points or [(column, 0)])[-1])
        self._reticle.set_position(vec(x - 10, y - 8))
        self._taken = [Box(x - 10, y - 8, 20, 20)]
        for part in (self._reticle, self._hit, self._hit_icon, self._hit_family):
            part.set_self_modulate(tint)
        self.target = "" if hit is None else hit.name
        self._hit.set_visible(hit is not None)
        self.set_visible(True)
        if hit is None:
            return
        self._hit_swatch.present(hit)
        self._hit_name.set_text(hit.name)
        self._hit_family.set_text(family)
        self._hit_icon.set_texture(icon(glyph.icon))
        for part in (self._hit_icon, self._hit_family):
            part.set_visible(reaction is not None)
        self._hit.reset_size()
        width, height = xy(self._hit.get_size())
        # On the side that the stream is heading for, where there is room, so that it does not hide the arc.
        on_right = x + width < WIDTH * CELL + OVERHANG if degrees >= 0 else x - width < -OVERHANG
        box = Box(x + 12 if on_right else x - 12 - width, max(y - height - 14, 0), width, height)
        self._hit.set_position(vec(box.x, box.y))
        self._taken.append(box)

    def forecast(self, reactions: Sequence[tuple[Glyph, tuple[int, int]]]) -> None:
        """Each with the cell where it will happen."""
        reactions = reactions[: len(self._badges)]
        boxes = spread_out([centre_of(*cell) for _, cell in reactions], BADGE, self._taken)
        for index, (badge, _) in enumerate(self._badges):
            badge.set_visible(index < len(reactions))
        for (badge, picture), (glyph, _), box in zip(self._badges, reactions, boxes, strict=False):
            picture.set_texture(icon(glyph.icon))
            for part in (badge, picture):
                part.set_self_modulate(colour(glyph.colour))
            badge.set_position(vec(box.x, box.y))
            if glyph not in self._forecast:
                punch(badge, 1.5, 0.2)
        self._forecast = [glyph for glyph, _ in reactions]

    def put_away(self) -> None:
        self.target = ""
        self.forecast([])
        self.set_visible(False)
