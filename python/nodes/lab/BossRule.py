"""A rule that the boss has rewritten."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.support.engine import child, icon
from nodes.support.faces import CatalystFace
from nodes.support.motion import punch


@gdclass
class BossRule(PanelContainer):
    def _ready(self) -> None:
        self._icon = child(self, "Icon", TextureRect)
        self._name = child(self, "Name", Label)
        self._rule = child(self, "Rule", Label)

    def present(self, face: CatalystFace) -> None:
        self._icon.set_texture(icon(face.glyph.icon))
        self._name.set_text(face.name)
        self._rule.set_text(face.effect)

    def jump(self) -> None:
        punch(self, 1.1, 0.04)
