"""The one tooltip. It sits beside what it explains, on the side with room, and never leaves the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.support.cards import Pool
from nodes.support.engine import child, children, colour, on, vec, xy
from nodes.support.faces import Tip
from nodes.support.glyphs import paint_glyph
from nodes.support.motion import fade

if TYPE_CHECKING:
    from nodes.common.PartnerTag import PartnerTag

GAP = 16
USUAL_PARTNERS = 20


@gdclass
class Tooltip(PanelContainer):
    def _ready(self) -> None:
        # Set by the shell while the player moves the focus by keys; focus that a screen gives shows no tip.
        self.follows_focus = False
        self._asker: object = None
        self._around = (0.0, 0.0, 0.0, 0.0)
        self._title = child(self, "Title", Label)
        self._texts = [child(self, name, Label) for name in ("Kind", "Body", "Note")]
        self._list = child(self, "Rows", Control)
        self._rows = [
            (row, children(row, TextureRect)[0], children(row, Label)[0]) for row in children(self._list, Control)
        ]
        self._reacts = child(self, "Reacts", Control)
        self._partners: Pool[PartnerTag] = Pool("common/partner_tag", child(self, "Partners", Control), USUAL_PARTNERS)
        # Wrapped text knows its height only after a layout pass.
        on(self.minimum_size_changed, self._place)

    def show_for(self, asker: object, control: Control, tip: Tip) -> None:
        self._asker = asker
        self._around = (*xy(control.get_global_position()), *xy(control.get_size()))
        self._title.set_text(tip.title)
        self._title.set_self_modulate(colour(tip.colour))
        for label, words in zip(self._texts, (tip.kind, tip.body, tip.note), strict=True):
            label.set_text(words)
            label.set_visible(bool(words))
        self._list.set_visible(bool(tip.rows))
        for index, (row, picture, label) in enumerate(self._rows):
            row.set_visible(index < len(tip.rows))
            if index < len(tip.rows):
                glyph, words = tip.rows[index]
                paint_glyph(picture, glyph)
                label.set_text(words)
        self._reacts.set_visible(bool(tip.partners))
        for tag, partner in zip(self._partners.take(len(tip.partners)), tip.partners, strict=True):
            tag.present(partner)
        self.set_visible(True)
        self._place()
        fade(self, 0.0, 1.0, 0.2)

    def dismiss(self, asker: object = None) -> None:
        """Hides the tip, unless somebody other than `asker` has shown one since."""
        if asker is None or asker is self._asker:
            self._asker = None
            self.set_visible(False)

    def _place(self) -> None:
        self.reset_size()
        width, height = xy(self.get_size())
        window_width, window_height = xy(self.get_viewport_rect().size)
        left, top, span, tall = self._around
        if span < 200 and top > height + 2 * GAP:
            x, y = left + (span - width) / 2, top - height - GAP - 8
        elif left + span / 2 > window_width / 2 + GAP:
            x, y = left - width - GAP, top + (tall - height) / 2
        else:
            x, y = left + span + GAP, top + (tall - height) / 2
        x = min(max(x, 8), window_width - width - 8)
        y = min(max(y, 8), window_height - height - 8)
        self.set_global_position(vec(round(x), round(y)))
