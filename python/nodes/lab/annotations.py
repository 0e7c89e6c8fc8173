"""What makes a pour readable: a popup for each family, a line from each cause, and the chain's depth."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.lab.placement import Box, Placer, centre_of
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.describe import source_glyph
from nodes.support.engine import child, colour, xy
from nodes.support.motion import Glide, punch
from pour_decisions.content.chemistry import MAX_FAMILIES
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.text import name_of
from pour_decisions.lab.scoring import family_chips
from pour_decisions.lab.state import Source
from pour_decisions.sand.record import FamilyRecord, Record

if TYPE_CHECKING:
    from nodes.lab.CausalLine import CausalLine
    from nodes.lab.ReactionPopup import ReactionPopup

_CHAIN_COLOURS = (palette.TEXT, "#ffe14d", "#ff9440", palette.MULT, "#c792ff")
_SHORTEST_LINE = 16


class Annotations:
    def __init__(self, stage: Control) -> None:
        lines, popups = child(stage, "Lines", Control), child(stage, "Popups", Control)
        self._popups: Pool[ReactionPopup] = Pool("lab/reaction_popup", popups, MAX_FAMILIES)
        self._lines: Pool[CausalLine] = Pool("lab/causal_line", lines, MAX_FAMILIES)
        self._chain = child(stage, "Chain", Control)
        self._depth = child(stage, "Depth", Label)
        self._layers = [(layer, Glide(layer, "modulate:a")) for layer in (lines, popups, self._chain)]
        self._counts: dict[str, int] = {}
        self._linked: set[str] = set()
        self._shown_depth = 1

    def clear(self) -> None:
        self._popups.take(0)
        self._lines.take(0)
        self._chain.set_visible(False)
        self._counts, self._linked, self._shown_depth = {}, set(), 1

    def begin(self, content: LabContent, final: Record, placer: Placer) -> None:
        self.clear()
        self._content, self._final, self._placer = content, final, placer
        placer.reserve(Box(*xy(self._chain.get_position()), *xy(self._chain.get_size())))
        for layer, opacity in self._layers:
            opacity.stop()
            layer.set_modulate(colour("#ffffff"))

    def follow(self, record: Record) -> dict[int, FamilyRecord]:
        """Catches up with a pour's record, by at most one new popup a call. Returns what grew, by place."""
        grown = {}
        for index, entry in enumerate(record.families):
            if entry.count == self._counts.get(entry.family):
                continue
            is_new = entry.family not in self._counts
            if is_new:
                self._open_popup(index)
                self._draw_cause(entry.family)
            self._counts[entry.family] = entry.count
            self._popups.shown[index].count(self._words(entry), (entry.x, entry.y))
            grown[index] = entry
            if is_new:
                break
        if record.depth > self._shown_depth:
            self._show_depth(record.depth)
        return grown

    def jump(self, source: Source) -> None:
        if source.id == "variety":
            for popup in self._popups.shown:
                popup.jump()
        elif source.id == "depth":
            punch(self._depth, 1.5, 0.15)

    def fade_out(self, seconds: float = 0.2) -> None:
        for _, opacity in self._layers:
            opacity.to(0.0, seconds)

    def _words(self, entry: FamilyRecord) -> tuple[str, str]:
        chips = family_chips(self._content, entry.family, entry.count)
        return f"{name_of('family', entry.family)} ×{entry.count}", f"+{chips}"

    def _open_popup(self, index: int) -> None:
        final = self._final.families[index]
        glyph = source_glyph(self._content, Source("family", final.family))
        popup = self._popups.take(index + 1)[index]
        popup.settle(glyph, self._words(final), (final.x, final.y), self._placer)
        popup.jump()

    def _draw_cause(self, family: str) -> None:
        """Joins a new family to those already showing: its first cause, and whatever it goes on to cause."""
        shown = {*self._counts, family}
        spots = {entry.family: centre_of(entry.x, entry.y) for entry in self._final.families}
        for link in self._final.links:
            if link.effect in self._linked or not {link.cause, link.effect} <= shown or link.cause == link.effect:
                continue
            self._linked.add(link.effect)
            start, end = spots[link.cause], spots[link.effect]
            if math.dist(start, end) >= _SHORTEST_LINE:
                colours = (self._content.chemistry.family(name).colour for name in (link.cause, link.effect))
                self._lines.take(len(self._lines.shown) + 1)[-1].join(start, end, *colours)

    def _show_depth(self, depth: int) -> None:
        self._shown_depth = depth
        self._depth.set_text(f"×{depth}")
        self._depth.set_self_modulate(colour(_CHAIN_COLOURS[min(depth - 2, len(_CHAIN_COLOURS) - 1)]))
        self._chain.set_visible(True)
        punch(self._depth, 1.8, -0.2, 0.7)
