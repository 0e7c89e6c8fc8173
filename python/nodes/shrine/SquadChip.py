"""One squad: its troop, how many stand, and whether it falls back by itself."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine.faces import SquadFace
from nodes.support.cards import Explained
from nodes.support.engine import child, colour, icon


@gdclass
class SquadChip(Button):
    def _ready(self) -> None:
        self._icon, self._mode = child(self, "Icon", TextureRect), child(self, "Mode", TextureRect)
        self._alive, self._chosen = child(self, "Alive", Label), child(self, "Chosen", Control)
        self._explained = Explained(self)
        self._face: SquadFace | None = None

    def present(self, face: SquadFace, *, chosen: bool) -> None:
        self._chosen.set_visible(chosen)
        if face != self._face:
            self._face, self._explained.tip = face, face.tip
            self._icon.set_texture(icon(face.glyph.icon))
            self._icon.set_self_modulate(colour(face.glyph.colour, 1.0 if face.alive else 0.35))
            self._mode.set_texture(icon("shrine_ui/auto" if face.auto else "shrine_ui/manual"))
            self._alive.set_text(str(face.alive))
