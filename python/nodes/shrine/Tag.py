"""A pill that names something on the field."""

from collections.abc import Callable

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.Texture2D import Texture2D
from py4godot.classes.TextureRect import TextureRect

from nodes.support.engine import child, children, colour, xy
from nodes.support.faces import Glyph


@gdclass
class Tag(PanelContainer):
    def _ready(self) -> None:
        self._icons = children(child(self, "Icons", Control), TextureRect)
        self._words = child(self, "Words", Label)
        self._shown: object = None
        self._extent = (0.0, 0.0)

    def present(
        self, glyphs: tuple[Glyph, ...], words: str, code: str, texture_of: Callable[[str], Texture2D]
    ) -> tuple[float, float]:
        """Returns its size."""
        if (glyphs, words, code) != self._shown:
            self._shown = glyphs, words, code
            for index, picture in enumerate(self._icons):
                picture.set_visible(index < len(glyphs))
                if index < len(glyphs):
                    picture.set_texture(texture_of(glyphs[index].icon))
                    picture.set_self_modulate(colour(glyphs[index].colour))
            self._words.set_text(words)
            for part in (self, self._words):
                part.set_self_modulate(colour(code))
            self.reset_size()
            self._extent = xy(self.get_size())
        return self._extent
