"""Shows the key or button that an action is bound to, on the device in use."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label

from nodes.support.prompts import PROMPTS


@gdclass
class KeyCap(Label):
    action: str = "ui_accept"
    with_mouse: bool = False

    def _ready(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        label = PROMPTS.label(self.action)
        self.set_text(label)
        self.set_visible(bool(label) and (self.with_mouse or PROMPTS.device != "mouse"))
