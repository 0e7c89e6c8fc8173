"""A catalyst as a card: icon, name, effect, live value and an edge in its rarity's colour."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control, SizeFlags
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.support.cards import Explained, Lift
from nodes.support.engine import child, colour, vec
from nodes.support.faces import CatalystFace
from nodes.support.glyphs import paint_glyph
from nodes.support.motion import fade, punch
from nodes.support.settings import SETTINGS

LONG_NAME = 20
ROOMY_HEIGHT = 96
# The icon's width, the effect's font size and its line spacing.
ROOMY, CROWDED = (64, 14, -2), (46, 13, -4)


@gdclass
class CatalystCard(Button):
    def _ready(self) -> None:
        self._face: CatalystFace | None = None
        self._body = child(self, "Body", Control)
        self._edge = child(self, "Edge", Control)
        self._well = child(self, "Well", Control)
        self._sizes: tuple[int, int, int] | None = None
        self._flash = child(self, "Flash", Control)
        self._icon = child(self, "Icon", TextureRect)
        self._name = child(self, "Name", Label)
        self._effect = child(self, "Effect", Label)
        self._value = child(self, "Value", Label)
        self._explained = Explained(self)
        self._lift = Lift(self, 2)

    def present(self, face: CatalystFace) -> None:
        if face == self._face:
            return
        self._face = face
        self._explained.tip = face.tip
        self._edge.set_self_modulate(colour(face.edge))
        paint_glyph(self._icon, face.glyph)
        self._name.set_text(face.name)
        self._name.add_theme_font_size_override("font_size", 13 if len(face.name) > LONG_NAME else 15)
        self._effect.set_text(face.effect)
        self._value.set_text(face.value)
        self._value.set_visible(bool(face.value))
        self._value.set_self_modulate(colour(face.value_colour))

    def fit(self, height: int) -> None:
        """A crowded rack gives the words the room that the icon had."""
        if (sizes := ROOMY if height >= ROOMY_HEIGHT else CROWDED) != self._sizes:
            self._sizes = width, font_size, spacing = sizes
            self._well.set_custom_minimum_size(vec(width, 0))
            # With room to spare, the words take only their own height, and stand in the middle.
            self._effect.set_clip_text(sizes == CROWDED)
            self._effect.set_v_size_flags(SizeFlags.SIZE_EXPAND_FILL if sizes == CROWDED else SizeFlags.SIZE_FILL)
            self._effect.add_theme_font_size_override("font_size", font_size)
            self._effect.add_theme_constant_override("line_spacing", spacing)

    def jump(self) -> None:
        punch(self._body, 1.1, -0.05, 0.6)
        fade(self._flash, 0.12 if SETTINGS.now.reduced_flashing else 0.4, 0.0, 0.45)
