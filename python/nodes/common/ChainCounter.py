"""The chain's depth in large type, above its families in the order that they set each other off."""

from collections.abc import Sequence

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.common.placement import Box
from nodes.support import palette
from nodes.support.engine import child, children, colour, xy
from nodes.support.faces import Glyph
from nodes.support.glyphs import paint_glyph
from nodes.support.motion import Glide, punch

COLOURS = (palette.TEXT, "#ffe14d", "#ff9440", palette.MULT, "#c792ff")
DEPTH_THAT_SMOULDERS, DEPTH_THAT_BLAZES = 4, 7
ICONS_A_ROW, ROW_HEIGHT = 3, 30


@gdclass
class ChainCounter(Control):
    def _ready(self) -> None:
        self.number = child(self, "Depth", Label)
        self._links = children(child(self, "Links", Control), TextureRect)
        self._flames = child(self, "Flames", Control)
        self._blaze = Glide(self._flames, "material:shader_parameter/strength")

    def room_for(self, depth: int) -> Box:
        width, height = xy(self.get_size())
        return Box(*xy(self.get_position()), width, height + ROW_HEIGHT * -(-depth // ICONS_A_ROW))

    def present(self, chain: Sequence[Glyph]) -> None:
        depth = len(chain)
        tint = colour(COLOURS[min(depth - 2, len(COLOURS) - 1)])
        self.number.set_text(f"×{depth}")
        self._flames.set_self_modulate(tint)
        self.number.set_self_modulate(tint if depth < DEPTH_THAT_SMOULDERS else colour(palette.TEXT))
        heat = 0.7 + 0.3 * (depth - DEPTH_THAT_SMOULDERS) / (DEPTH_THAT_BLAZES - DEPTH_THAT_SMOULDERS)
        self._flames.set_visible(depth >= DEPTH_THAT_SMOULDERS)
        self._blaze.to(min(heat, 1.0), 0.3)
        for index, link in enumerate(self._links):
            link.set_visible(index < depth)
        for link, glyph in zip(self._links, chain, strict=False):
            paint_glyph(link, glyph)
        self.set_visible(True)
        punch(self.number, 1.7 + 0.08 * depth, -0.2, 0.7)
