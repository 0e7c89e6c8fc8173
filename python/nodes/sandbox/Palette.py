"""The materials to choose from, and what the chosen one reacts with."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.support.cards import Pool
from nodes.support.describe import family_glyph, material_face
from nodes.support.engine import child, child_script, on
from nodes.support.motion import punch
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.common.Swatch import Swatch
    from nodes.sandbox.MaterialButton import MaterialButton
    from nodes.sandbox.Recipe import Recipe
    from pour_decisions.sandbox.studio import Studio

_PHASES = ("liquid", "powder", "gas", "solid")
_USUAL_RECIPES = 18


@gdclass
class Palette(VBoxContainer):
    def _ready(self) -> None:
        self.on_choice: Callable[[int], None] = lambda material: None
        self._sample: Swatch = child_script(self, "Sample")
        self._name = child(self, "Chosen", Label)
        self._found = child(self, "Found", Label)
        self._note = child(self, "Note", Label)
        self._recipes: Pool[Recipe] = Pool("sandbox/recipe", child(self, "Recipes", Control), _USUAL_RECIPES)
        self._buttons: Pool[MaterialButton] = Pool(
            "sandbox/material_button", child(self, "Grid", Control), 0, self._wire
        )

    def use(self, studio: Studio) -> None:
        self._studio, self._chemistry = studio, studio.content.chemistry
        materials = self._chemistry.materials
        self._order = [index for phase in _PHASES for index, m in enumerate(materials) if m.phase == phase]
        self.restock()

    def restock(self, new: tuple[str, ...] = ()) -> None:
        for index, button in zip(self._order, self._buttons.take(len(self._order)), strict=True):
            material = self._chemistry.materials[index]
            if not new or material.id in new:
                button.set_name(material.id)
                button.present(material_face(material), known=self.has(index))
            if material.id in new:
                punch(button, 1.9, 0.3, 1.2)
        self._found.set_text(text("{found} of {all}", found=len(self._studio.palette), all=len(self._order)))

    def has(self, material: int) -> bool:
        return self._chemistry.materials[material].id in self._studio.palette

    def beside(self, material: int, step: int) -> int:
        known = list(filter(self.has, self._order))
        return known[(known.index(material) + step) % len(known)]

    def show_choice(self, chosen: int) -> None:
        for index, button in zip(self._order, self._buttons.shown, strict=True):
            button.set_pressed_no_signal(index == chosen)
        studio, chemistry = self._studio, self._chemistry
        face = material_face(chemistry.materials[chosen])
        self._sample.present(face)
        self._name.set_text(face.name)
        pairs = [(r, r.b if r.a == face.id else r.a) for r in chemistry.reactions_of(face.id)]
        named = [(r, other) for r, other in pairs if r.id in studio.reactions or other in studio.palette]
        for row, (reaction, other) in zip(self._recipes.take(len(named)), named, strict=True):
            family = family_glyph(chemistry, reaction.family) if reaction.id in studio.reactions else None
            row.present(material_face(chemistry.material(other)), family)
        more = text("Not found yet: {count}", count=len(pairs) - len(named))
        self._note.set_text(more if pairs else text("Nothing at all. Build with it."))
        self._note.set_visible(not pairs or len(named) < len(pairs))

    def _wire(self, place: int, button: MaterialButton) -> None:
        on(button.pressed, partial(self._chose, place))

    def _chose(self, place: int) -> None:
        self.on_choice(self._order[place])
