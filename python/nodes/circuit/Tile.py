"""One tile: a slab for a land, which thickens with its level, or a brass dish for a special tile."""

from typing import cast

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.ColorRect import ColorRect
from py4godot.classes.Control import Control
from py4godot.classes.core import Vector2
from py4godot.classes.Label import Label
from py4godot.classes.ShaderMaterial import ShaderMaterial
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.faces import TileFace
from nodes.circuit.geometry import Fit
from nodes.circuit.painting import INK, show_glyph
from nodes.support.cards import Explained, Lift
from nodes.support.engine import child, children, colour, on, vec, xy
from nodes.support.motion import Glide, punch

OBLONG, RHOMBUS, DISH = range(3)
# Room round the slab for its side, its shadow and its glow. tile.gdshader has the same number.
MARGIN = 22
# The height at which the scene's icons have their own size.
USUAL_HEIGHT = 68


@gdclass
class Tile(Button):
    def _ready(self) -> None:
        self.index = 0
        self.face: TileFace | None = None
        self.explained = Explained(self)
        self._lift = Lift(self, 4)
        self._centre = child(self, "Centre", Control)
        self._slab, self._figure = child(self, "Slab", ColorRect), child(self, "Figure", Control)
        self._ring = child(self, "Ring", ColorRect)
        self._shaders = [cast(ShaderMaterial, part.get_material()) for part in (self._slab, self._ring)]
        self._sign, self._element = child(self, "Sign", TextureRect), child(self, "Element", TextureRect)
        self._creature, self._shadow = child(self, "Creature", TextureRect), child(self, "Shadow", TextureRect)
        self._plate, self._owner = child(self, "Plate", Control), child(self, "Owner", TextureRect)
        self._toll, self._wound = child(self, "Toll", Label), child(self, "Wound", Control)
        self._pips = children(child(self, "Pips", Control), Control)
        self._shading = Glide(self, "modulate")
        self._mark, self._mark_text = child(self, "Badge", Control), child(self, "Mark", Label)
        on(self.focus_entered, lambda: self._shade(True))
        on(self.focus_exited, lambda: self._shade(False))
        self._rhombus = False
        self._fit: Fit | None = None
        self._standing = (0.0, False, "")

    def lay(self, fit: Fit, index: int) -> None:
        self.index, centre = index, fit.centres[index]
        self._fit = fit
        self.set_name(f"Tile{index}")
        (width, height), self._rhombus = fit.size, fit.rhombus
        # The corners of a rhombus's box lie over its neighbours.
        reach = (width * 0.6, height * 0.9) if fit.rhombus else (width, height)
        self.set_position(vec(centre[0] - reach[0] // 2, centre[1] - reach[1] // 2))
        self.set_size(vec(*reach))
        self._centre.set_position(vec(reach[0] // 2, reach[1] // 2))
        for part in (self._slab, self._ring):
            part.set_position(vec(-width / 2 - MARGIN, -height / 2 - MARGIN))
            part.set_size(vec(width + 2 * MARGIN, height + 2 * MARGIN))
        self._paint("size", vec(width, height))
        scale = min(height / USUAL_HEIGHT, 1.15)
        self._figure.set_scale(vec(scale, scale))
        corner = (-0.31 * width, 0) if fit.rhombus else (11 - width / 2, 11 - height / 2)
        self._element.set_position(vec(corner[0] - 8, corner[1] - 8))
        child(self, "Price", Control).set_position(vec(-50, round(height / 2) - (28 if fit.rhombus else 20)))
        self._mark.set_position(vec(-50, -height / 2 - 10))
        self.face = None

    def _has_point(self, point: Vector2) -> bool:
        (x, y), (width, height) = xy(point), xy(self.get_size())
        return self._fit is not None and self._fit.covers((x - width / 2, y - height / 2))

    def present(self, face: TileFace) -> None:
        if face == self.face:
            return
        self.face, self.explained.tip = face, face.tip
        held = face.owner is not None
        self._paint("shape", (RHOMBUS if self._rhombus else OBLONG) if face.land else DISH)
        self._paint("colour", colour(face.glyph.colour))
        self._paint("owner", colour(face.owner.colour) if face.owner else colour(INK, 0))
        self._paint("level", float(face.level))
        show_glyph(self._sign, None if held else face.glyph, None if face.land else INK, 0.9)
        show_glyph(self._element, face.glyph if held else None)
        show_glyph(self._creature, face.creature, "#ffffff")
        show_glyph(self._shadow, face.creature, INK, 0.8)
        show_glyph(self._owner, face.owner, INK)
        self._wound.set_visible(face.wounded)
        self._plate.set_visible(held)
        if face.owner is not None:
            self._plate.set_self_modulate(colour(face.owner.colour))
            self._toll.set_text(f"{face.toll:,}")
        for index, pip in enumerate(self._pips):
            pip.set_visible(index < face.level and (held or face.level > 1))

    def stand(self, glow: float, dimmed: bool, mark: str) -> None:
        """A tile that can be chosen glows and rises. While one must be chosen, the rest are dimmed."""
        if (glow, dimmed, mark) != self._standing:
            self._standing = glow, dimmed, mark
            self._paint("glow", glow)
            self._lift.rest_at(3 * glow)
            self._shade(self.has_focus())
            self._mark.set_visible(bool(mark))
            self._mark_text.set_text(mark)

    def jump(self, size: float = 1.3) -> None:
        punch(self._centre, size)

    def _shade(self, focused: bool) -> None:
        dimmed = self._standing[1] and not focused
        self._shading.to(colour("#70788c" if dimmed else "#ffffff"), 0.15)

    def _paint(self, name: str, value: object) -> None:
        for shader in self._shaders:
            shader.set_shader_parameter(name, value)
