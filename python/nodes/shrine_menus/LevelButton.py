"""One level of weakening to choose."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button

from nodes.shrine_menus import faces
from pour_decisions.shrine.content import ShrineContent


@gdclass
class LevelButton(Button):
    def present(self, content: ShrineContent, level: int, chosen: bool) -> None:
        self.set_text(faces.weakening_name(content, level))
        self.set_pressed_no_signal(chosen)
