"""Chips times mult, and the lines that add up to them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.ScrollContainer import ScrollContainer

from nodes.lab.describe import step_line, tally_line
from nodes.support.cards import Pool
from nodes.support.engine import child, on, xy
from nodes.support.inputs import pressed
from nodes.support.motion import Glide, fade, punch
from pour_decisions.content.lab_content import LabContent
from pour_decisions.core.score import Score
from pour_decisions.lab.scoring import family_chips
from pour_decisions.lab.state import Source, Tally, TallyStep
from pour_decisions.sand.record import FamilyRecord

if TYPE_CHECKING:
    from nodes.common.GlyphRow import GlyphRow

USUAL_STEPS = 32
PIXELS_A_PRESS = 100
# The font size for a number of up to so many characters.
FONT_SIZES = ((5, 32), (7, 24), (99, 18))


@gdclass
class TallyPanel(PanelContainer):
    def _ready(self) -> None:
        self._caption = child(self, "Caption", Label)
        self.total = child(self, "Total", Label)
        self._help = child(self, "Help", Label)
        self._numbers = {name: child(self, name, Label) for name in ("Chips", "Mult")}
        self._boxes = {name: child(self, f"{name}Box", Control) for name in self._numbers}
        self._sizes = dict.fromkeys(self._numbers, FONT_SIZES[0][1])
        flames = [child(self, f"{name}Flames", Control) for name in self._numbers]
        self._blazes = [Glide(each, "material:shader_parameter/strength") for each in flames]
        self._blaze = 0.0
        self._family_chips: dict[int, int] = {}
        self._list = child(self, "Rows", Control)
        self._scroll = child(self, "Scroll", ScrollContainer)
        self._scrolling = Glide(self._scroll, "scroll_vertical")
        self._rows: Pool[GlyphRow] = Pool("common/glyph_row", self._list, USUAL_STEPS)
        for signal in (self._list.minimum_size_changed, self._scroll.resized):
            on(signal, self._show_last_row)

    def clear(self, caption: str, mult: int, help_text: str) -> None:
        self._rows.take(0)
        self._family_chips.clear()
        self._head(caption, 0, Score.of(mult), "")
        self._help.set_text(help_text)
        self._help.set_visible(bool(help_text))
        self.ignite(0.0)

    def present(self, caption: str, content: LabContent, tally: Tally) -> None:
        """A whole tally at once."""
        for row, step in zip(self._rows.take(len(tally.steps)), tally.steps, strict=True):
            row.present(*step_line(content, step))
        self._head(caption, tally.chips, tally.mult, f"= {tally.score}")
        self._help.set_visible(False)

    def count_family(self, content: LabContent, place: int, entry: FamilyRecord) -> None:
        """The formula's first lines count up while the pour goes on."""
        chips = family_chips(content, entry.family, entry.count)
        self._help.set_visible(False)
        row = self._rows.take(max(len(self._rows.shown), place + 1))[place]
        row.present(*tally_line(content, Source("family", entry.family), "chips", chips, entry.count))
        if self._family_chips.get(place) != chips:
            self._family_chips[place] = chips
            self._show_number("Chips", Score.of(sum(self._family_chips.values())))
            punch(self._boxes["Chips"], 1.08, 0.02, 0.3)

    def add_step(self, content: LabContent, step: TallyStep) -> None:
        self._help.set_visible(False)
        row = self._rows.take(len(self._rows.shown) + 1)[-1]
        row.present(*step_line(content, step))
        fade(row, 0.0, 1.0, 0.15)
        name, value = ("Chips", Score.of(step.chips)) if step.kind == "chips" else ("Mult", step.mult)
        self._show_number(name, value)
        punch(self._boxes[name], *((1.3, 0.14) if step.kind == "xmult" else (1.12, 0.04)))

    def show_total(self, score: Score) -> None:
        self.total.set_text(f"= {score}")
        punch(self.total, 1.6)

    def box_of(self, kind: str) -> Control:
        return self._boxes["Chips" if kind == "chips" else "Mult"]

    def ignite(self, share_of_target: float) -> None:
        """A pour that is worth the whole target by itself sets the boxes alight."""
        blaze = min(0.65 + 0.15 * share_of_target, 1.0) if share_of_target >= 1 else 0.0
        if blaze != self._blaze:
            self._blaze = blaze
            for flames in self._blazes:
                flames.to(blaze, 0.4 if blaze else 2.0)

    def scroll_by(self, event: InputEvent) -> bool:
        """Keys reach a tally that is too long for its box."""
        for action, way in (("move_up", -1), ("move_down", 1)):
            if pressed(event, action, repeats=True):
                self._scrolling.to(max(self._scroll.get_v_scroll() + way * PIXELS_A_PRESS, 0), 0.1)
                return True
        return False

    def _head(self, caption: str, chips: int, mult: Score, total: str) -> None:
        self._caption.set_text(caption)
        self.total.set_text(total)
        self._show_number("Chips", Score.of(chips))
        self._show_number("Mult", mult)

    def _show_number(self, name: str, value: Score) -> None:
        digits = str(value)
        self._numbers[name].set_text(digits)
        size = next(size for longest, size in FONT_SIZES if len(digits) <= longest)
        if size != self._sizes[name]:
            self._sizes[name] = size
            self._numbers[name].add_theme_font_size_override("font_size", size)

    def _show_last_row(self) -> None:
        hidden = xy(self._list.get_combined_minimum_size())[1] - xy(self._scroll.get_size())[1]
        self._scrolling.to(max(round(hidden), 0), 0.2)
