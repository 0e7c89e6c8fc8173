"""A material in a row of them, or a sign between them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.support.engine import child, child_script, icon
from nodes.support.faces import MaterialFace

if TYPE_CHECKING:
    from nodes.common.Swatch import Swatch


@gdclass
class Sample(VBoxContainer):
    def _ready(self) -> None:
        self._swatch: Swatch = child_script(self, "Swatch")
        self._sign = child(self, "Sign", TextureRect)
        self._name = child(self, "Name", Label)

    def present(self, sample: MaterialFace | str, named: bool) -> None:
        is_sign = isinstance(sample, str)
        self._sign.set_visible(is_sign)
        self._swatch.set_visible(not is_sign)
        self._name.set_visible(named and not is_sign)
        if isinstance(sample, str):
            self._sign.set_texture(icon(sample))
        else:
            self._swatch.present(sample)
            self._name.set_text(sample.name)
