"""A large button: a level with its price, a face of the die, or a kind of card."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.painting import show_glyph
from nodes.circuit.question import Option
from nodes.support import palette
from nodes.support.cards import Lift
from nodes.support.engine import child, children, colour, vec

WIDE, NARROW, HEIGHT = 184, 112, 160


@gdclass
class Choice(Button):
    def _ready(self) -> None:
        self._lift = Lift(self, 5)
        self._words, self._reason = child(self, "Words", Label), child(self, "Reason", Label)
        self._icon, self._edge = child(self, "Icon", TextureRect), child(self, "Edge", Control)
        self._facts = child(self, "Facts", Control)
        lines = children(self._facts, Control)
        self._lines = [(line, children(line, TextureRect)[0], children(line, Label)[0]) for line in lines]

    def present(self, option: Option) -> None:
        plain = not option.lines and option.glyph is None
        self.set_custom_minimum_size(vec(NARROW if plain else WIDE, HEIGHT))
        self._words.set_text(option.words)
        self._words.set_theme_type_variation("Number" if plain else "Shout")
        show_glyph(self._icon, option.glyph)
        self._reason.set_text(option.refusal)
        self._reason.set_visible(bool(option.refusal))
        for part in (self._words, self._facts):
            part.set_modulate(colour("#8a92a8" if option.refusal else "#ffffff"))
        edge = palette.EDGE if option.refusal else option.glyph.colour if option.glyph else palette.MONEY
        self._edge.set_self_modulate(colour(edge, 0.85))
        for index, (line, picture, label) in enumerate(self._lines):
            line.set_visible(index < len(option.lines))
            if index < len(option.lines):
                show_glyph(picture, option.lines[index][0])
                label.set_text(option.lines[index][1])
