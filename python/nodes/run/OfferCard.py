"""Something to buy or take. If it cannot be had, the card says why where its verb would be."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control, FocusMode
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.common.effects import Emblem, burst
from nodes.run.wording import OfferFace, dollars
from nodes.support import palette
from nodes.support.cards import Explained, Lift
from nodes.support.engine import child, child_script, children, colour, vec, xy
from nodes.support.glyphs import paint_glyph
from nodes.support.motion import punch

if TYPE_CHECKING:
    from nodes.common.Tube import Tube

WIDEST = 230


@gdclass
class OfferCard(Button):
    def _ready(self) -> None:
        self.face: OfferFace | None = None
        self._emblem = Emblem(self)
        self._tube: Tube = child_script(self, "Tube")
        self._body, self._gone, self._edge, self._tag, self._footer, self._family_row = (
            child(self, name, Control) for name in ("Body", "Gone", "Edge", "Tag", "Footer", "Families")
        )
        self._name, self._kind, self._effect, self._price, self._verb = (
            child(self, name, Label) for name in ("Name", "Kind", "Effect", "Price", "Verb")
        )
        self._families = children(self._family_row, TextureRect)
        self._badge = child(self, "Badge", TextureRect)
        self._sparks = child(self, "Sparks", CPUParticles2D)
        self._explained = Explained(self)
        self._lift = Lift(self, 6)

    def present(self, face: OfferFace) -> None:
        if face == self.face:
            return
        if self.face is None or (face.thing, face.kind) != (self.face.thing, self.face.kind):
            self._present_thing(face)
        self.face = face
        self._body.set_visible(not face.sold)
        self._gone.set_visible(face.sold)
        self.set_focus_mode(FocusMode.FOCUS_NONE if face.sold else FocusMode.FOCUS_ALL)
        self._tag.set_visible(face.price is not None)
        self._price.set_text(dollars(face.price or 0))
        self._verb.set_text(face.refusal or face.verb)
        self._verb.set_self_modulate(colour("#ff9aa3" if face.refusal else "#24180a"))
        self._footer.set_self_modulate(colour("#121a2e" if face.refusal else palette.MONEY))

    def fit_row(self, width: int, cards: int) -> None:
        """Takes its share of a row. Few cards are wider, with larger text."""
        share = width // cards
        self.set_custom_minimum_size(vec(min(share, WIDEST), 0))
        self._effect.add_theme_font_size_override("font_size", 15 if share >= WIDEST else 13)

    def jump(self) -> None:
        punch(self._body, 1.06, 0.04)

    def celebrate(self) -> None:
        width, height = xy(self.get_size())
        self._sparks.set_position(vec(width / 2, height / 3))
        burst(self._sparks)
        punch(self._body, 1.14, -0.05)

    def _present_thing(self, face: OfferFace) -> None:
        thing, vial = face.thing, face.vial
        self._emblem.present(thing.glyph)
        self._sparks.set_color(colour(thing.glyph.colour))
        self._name.set_text(thing.name)
        self._kind.set_text(face.kind)
        self._effect.set_text(thing.effect)
        for part in (self._edge, self._kind):
            part.set_self_modulate(colour(thing.edge))
        self._explained.tip = thing.tip if thing.tip and (thing.tip.rows or thing.tip.partners) else None
        self._emblem.picture.set_visible(vial is None)
        self._tube.set_visible(vial is not None)
        self._family_row.set_visible(vial is not None)
        self._badge.set_visible(vial is not None and vial.modifier is not None)
        if vial is not None:
            if vial.modifier is not None:
                paint_glyph(self._badge, vial.modifier)
            self._tube.present(vial)
            for index, slot in enumerate(self._families):
                slot.set_visible(index < len(vial.families))
            for slot, glyph in zip(self._families, vial.families, strict=False):
                paint_glyph(slot, glyph)
