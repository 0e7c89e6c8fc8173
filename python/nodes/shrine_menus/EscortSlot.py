"""One of the maiden's escorts, who is dismissed by a press, or a place for one."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import FocusMode
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine_menus import faces
from nodes.shrine_menus.parts import paint
from nodes.support.cards import Explained
from nodes.support.engine import child
from nodes.support.faces import Tip
from pour_decisions.content.text import name_of, text
from pour_decisions.shrine.content import ShrineContent


@gdclass
class EscortSlot(Button):
    def _ready(self) -> None:
        self.picture = child(self, "Icon", TextureRect)
        self._explained = Explained(self)

    def present(self, content: ShrineContent, troop: str | None) -> None:
        self.set_disabled(troop is None)
        self.set_focus_mode(FocusMode.FOCUS_NONE if troop is None else FocusMode.FOCUS_ALL)
        self.picture.set_visible(troop is not None)
        self._explained.tip = None
        if troop is not None:
            paint(self.picture, faces.troop_glyph(content, troop))
            refund = text("Returns {spirit} spirit.", spirit=content.rules.army.escort_costs[troop])
            self._explained.tip = Tip(text("Dismiss"), kind=name_of("troop", troop), body=refund)
