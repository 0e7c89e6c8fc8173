"""One tool or vial of the bar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.shrine.faces import KEYED, SlotFace
from nodes.support.cards import Explained, Lift
from nodes.support.engine import child, child_script, colour, icon, vec

if TYPE_CHECKING:
    from nodes.common.Tube import Tube
    from nodes.main.KeyCap import KeyCap

LEAST_WIDTH, HEIGHT = 58, 80
_CHOSEN_LIFT = 6


@gdclass
class Slot(Button):
    def _ready(self) -> None:
        self._body, self._chosen = child(self, "Body", Control), child(self, "Chosen", Control)
        self._icon = child(self, "Icon", TextureRect)
        self._name, self._amount = child(self, "Name", Label), child(self, "Amount", Label)
        self._tube: Tube = child_script(self, "Tube")
        self._cap: KeyCap = child_script(self, "Cap")
        self._lift, self._explained = Lift(self, 3), Explained(self)
        self._face: SlotFace | None = None

    def number(self, place: int) -> None:
        self._cap.action = f"tool_{min(place, KEYED)}"
        self._cap.set_modulate(colour("#ffffff", float(place <= KEYED)))
        self._cap.refresh()

    def present(self, face: SlotFace, *, chosen: bool) -> None:
        self._chosen.set_visible(chosen)
        self._lift.rest_at(_CHOSEN_LIFT * chosen)
        if face == self._face:
            return
        self._face, self._explained.tip = face, face.tip
        self.set_name(face.id)
        self._name.set_text(face.name)
        self._amount.set_text(face.amount)
        self._icon.set_visible(face.vial is None)
        self._tube.set_visible(face.vial is not None)
        if face.vial is None:
            self._icon.set_texture(icon(face.icon))
        else:
            self._tube.present(face.vial)
        for part in (self._icon, self._tube, self._name, self._amount):
            part.set_modulate(colour("#ffffff", 1.0 if face.usable else 0.45))
        self.set_custom_minimum_size(vec(max(self._name.get_minimum_size().x + 16, LEAST_WIDTH), HEIGHT))
