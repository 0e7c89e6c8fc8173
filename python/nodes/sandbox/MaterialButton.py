"""One square of the sandbox's palette."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control

from nodes.support.cards import Explained
from nodes.support.engine import child, child_script
from nodes.support.faces import MaterialFace, Tip
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.common.Swatch import Swatch


@gdclass
class MaterialButton(Button):
    def _ready(self) -> None:
        self._swatch: Swatch = child_script(self, "Swatch")
        self._unknown = child(self, "Unknown", Control)
        self._explained = Explained(self)

    def present(self, face: MaterialFace, *, known: bool) -> None:
        self._swatch.present(face)
        self._swatch.set_visible(known)
        self._unknown.set_visible(not known)
        self.set_disabled(not known)
        hint = Tip(text("Not found yet"), body=text("Meet it in a run, or make it here."))
        self._explained.tip = Tip(face.name) if known else hint
