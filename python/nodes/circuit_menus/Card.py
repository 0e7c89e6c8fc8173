"""A creature, item or spell as a card, or the back of one."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control, FocusMode, MouseFilter
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect
from py4godot.enums.enums import Side

from nodes.circuit_menus.faces import HAND, CardFace
from nodes.support import palette
from nodes.support.cards import Explained, Lift
from nodes.support.engine import child, child_script, children, colour, on, vec
from nodes.support.glyphs import paint_glyph
from nodes.support.motion import punch

if TYPE_CHECKING:
    from nodes.common.Swatch import Swatch

GREYED = "#a0a7ba"
WASH = 0.1
CHOSEN_HEIGHT, FOCUS_HEIGHT = 12, 6
ROOMY_WIDTH = 170
STATS_HEIGHT, REASON_HEIGHT = 27, 47
# The picture's height, and the font sizes of the name, the effect and the numbers.
SMALL_SIZES, ROOMY_SIZES = (62, 13, 13, 15), (108, 18, 15, 20)


@gdclass
class Card(Button):
    def _ready(self) -> None:
        self._shown: tuple[CardFace, str, int | None] | None = None
        self._chosen = self._focused = self._roomy = False
        self._body, self._front, self._back, self._edge, self._wash, self._art = (
            child(self, name, Control) for name in ("Body", "Front", "Back", "Edge", "Wash", "Art")
        )
        self._price, self._refusal, self._stats, self._glow = (
            child(self, name, Control) for name in ("Price", "Refusal", "Stats", "Glow")
        )
        self._name, self._class, self._effect, self._cost, self._reason, self._key = (
            child(self, name, Label) for name in ("Name", "Class", "CardEffect", "Cost", "Reason", "Key")
        )
        self._numbers = child(self, "Strength", Label), child(self, "Health", Label)
        self._icon, self._kind = child(self, "Icon", TextureRect), child(self, "Kind", TextureRect)
        self._needs = children(child(self, "Needs", Control), TextureRect)
        self._material: Swatch = child_script(self, "Material")
        self._explained = Explained(self)
        self._lift = Lift(self, 5)
        on(self.focus_entered, lambda: self._focus(True))
        on(self.focus_exited, lambda: self._focus(False))

    def present(self, face: CardFace, reason: str = "", price: int | None = None) -> None:
        """A `reason` greys it out and says why; it can still be pressed. A `price` stands in for its cost."""
        if (face, reason, price) == self._shown:
            return
        self._shown = face, reason, price
        self._turn(up=True)
        self._explained.tip = replace(face.tip, note=reason) if reason else face.tip
        self._front.set_modulate(colour(GREYED if reason else "#ffffff"))
        self._refusal.set_visible(bool(reason))
        self._reason.set_text(reason)
        self._cost.set_text(str(face.cost if price is None else price))
        self._cost.add_theme_color_override("font_color", colour(palette.MONEY if price is None else palette.GOOD))
        self._price.reset_size()
        self._effect.set_text("" if reason and not self._roomy else face.effect)
        self._show_picture(face)
        self._show_stats(face)
        self._show_edge()

    def face_down(self) -> None:
        self._shown = self._explained.tip = None
        self._turn(up=False)
        self._refusal.set_visible(False)
        self._show_edge()

    def fit(self, size: tuple[int, int] = HAND) -> None:
        """Comes before `present`."""
        self._roomy = roomy = size[0] >= ROOMY_WIDTH
        self._shown = None
        art, name, effect, numbers = ROOMY_SIZES if roomy else SMALL_SIZES
        self._art.set_custom_minimum_size(vec(0, art))
        self._class.set_visible(roomy)
        # The reason takes the place of a small card's effect, and lies across a large one's picture.
        bottom = art if roomy else -STATS_HEIGHT
        for side in (Side.SIDE_TOP, Side.SIDE_BOTTOM):
            self._refusal.set_anchor(side, 0.0 if roomy else 1.0, True, True)
        self._refusal.set("offset_top", float(bottom - REASON_HEIGHT))
        self._refusal.set("offset_bottom", float(bottom))
        for label, points in ((self._name, name), (self._effect, effect), *((n, numbers) for n in self._numbers)):
            label.add_theme_font_size_override("font_size", points)
        self._effect.add_theme_constant_override("line_spacing", -3 if roomy else -5)
        self.set_custom_minimum_size(vec(*size))
        self.reset_size()

    def make_picture(self) -> None:
        """For a card that only illustrates: it takes neither the focus nor the mouse."""
        self.set_focus_mode(FocusMode.FOCUS_NONE)
        self.set_mouse_filter(MouseFilter.MOUSE_FILTER_IGNORE)
        self.set_disabled(True)

    def explain_beside(self, control: Control) -> None:
        """Puts the tooltip next to another control, to keep it off something that matters."""
        self._explained.beside = control

    def show_badge(self, words: str) -> None:
        """A keycap on the top edge: the card's key, or how many there are."""
        self._key.set_text(words)
        self._key.set_visible(bool(words))

    def show_chosen(self, chosen: bool) -> None:
        self._chosen = chosen
        self._show_edge()
        self._rest()

    def jump(self) -> None:
        punch(self._body, 1.1, 0.04)

    def _turn(self, up: bool) -> None:
        self._front.set_visible(up)
        self._price.set_visible(up)
        self._back.set_visible(not up)

    def _show_picture(self, face: CardFace) -> None:
        self._name.set_text(face.name)
        self._class.set_text(face.kind_name)
        paint_glyph(self._icon, face.glyph)
        paint_glyph(self._kind, face.kind)
        self._glow.set_self_modulate(colour(face.kind.colour, 0.6))
        self._wash.set_self_modulate(colour(face.kind.colour, WASH))
        for index, slot in enumerate(self._needs):
            slot.set_visible(index < len(face.needs))
        for slot, glyph in zip(self._needs, face.needs, strict=False):
            paint_glyph(slot, glyph)

    def _show_stats(self, face: CardFace) -> None:
        self._stats.set_visible(face.stats is not None)
        for label, number in zip(self._numbers, face.stats or (), strict=False):
            label.set_text(str(number))
        self._material.set_visible(face.material is not None)
        if face.material is not None:
            self._material.present(face.material)

    def _show_edge(self) -> None:
        usable = self._shown is not None and not self._shown[1]
        edge = self._shown[0].kind.colour if self._shown and usable else palette.EDGE
        self._edge.set_self_modulate(colour(palette.TEXT) if self._chosen else colour(edge, 0.85))

    def _focus(self, focused: bool) -> None:
        self._focused = focused
        self._rest()

    def _rest(self) -> None:
        self._lift.rest_at(CHOSEN_HEIGHT if self._chosen else FOCUS_HEIGHT * self._focused)
