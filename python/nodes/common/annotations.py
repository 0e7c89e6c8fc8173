"""What makes a pour readable: a popup for each family, a line from each cause, and the chain's depth."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control

from nodes.common.placement import Placer, centre_of, pan_of
from nodes.sound.cues import play
from nodes.support.cards import Pool
from nodes.support.describe import family_glyph
from nodes.support.engine import child, child_script, colour
from nodes.support.motion import Glide, punch
from pour_decisions.content.chemistry import MAX_FAMILIES, Chemistry
from pour_decisions.content.text import name_of
from pour_decisions.sand.record import FamilyRecord, Link, Record

if TYPE_CHECKING:
    from nodes.common.CausalLine import CausalLine
    from nodes.common.ChainCounter import ChainCounter
    from nodes.common.ReactionPopup import ReactionPopup
    from nodes.common.Stage import Stage

Worth = Callable[[str, int], int]
"""What that many cells of a family earn, for its popup."""

_FIRST_RING, _BLAST_RING = 56, 120
_CELLS_FOR_FULL_VOLUME = 24
# Popups that count up in one frame. The rest take their turn, which keeps a crowded pour's frames short.
_POPUPS_A_FRAME = 4


class Annotations:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        lines, popups = child(stage, "Lines", Control), child(stage, "Popups", Control)
        self._popups: Pool[ReactionPopup] = Pool("common/reaction_popup", popups, MAX_FAMILIES)
        self._lines: Pool[CausalLine] = Pool("common/causal_line", lines, 2 * MAX_FAMILIES)
        self.chain: ChainCounter = child_script(stage, "Chain")
        layers = (lines, popups, self.chain, child(stage, "Discoveries", Control))
        self._layers = [(layer, Glide(layer, "modulate:a")) for layer in layers]
        self._counts: dict[str, int] = {}
        self._links: list[Link] = []
        self.caught_up = True
        self._drawn: dict[Link, CausalLine] = {}
        self._shown_depth = 1
        self._turn = 0

    def clear(self) -> None:
        self._popups.take(0)
        self._lines.take(0)
        self.chain.set_visible(False)
        self._counts, self._links, self._drawn, self._shown_depth = {}, [], {}, 1

    def begin(self, chemistry: Chemistry, worth: Worth, final: Record, placer: Placer) -> None:
        self.clear()
        self._chemistry, self._worth, self._placer = chemistry, worth, placer
        self.foresee(final)
        if final.depth > 1:
            placer.reserve(self.chain.room_for(final.depth))
        for layer, opacity in self._layers:
            opacity.stop()
            layer.set_modulate(colour("#ffffff"))

    def foresee(self, final: Record) -> None:
        """For a pour whose end is not known: the record so far stands in for the final one."""
        self._final, self._main_path = final, set(pairwise(final.chain))
        self._links = _worth_drawing(final)

    def follow(self, record: Record) -> dict[int, FamilyRecord]:
        """Catches up with a pour's record, a little each call. Returns what grew, by place."""
        behind = [
            (n, entry) for n, entry in enumerate(record.families) if entry.count != self._counts.get(entry.family)
        ]
        opened = len(self._counts)
        if len(record.families) > opened:
            grown = {opened: record.families[opened]}
            self._open_popup(opened)
        else:
            behind.sort(key=lambda each: each[0] <= self._turn)
            grown = dict(behind[:_POPUPS_A_FRAME])
            if record.depth > self._shown_depth:
                self._show_chain(record.chain)
        for index, entry in grown.items():
            self._count(index, entry, record.depth)
            self._turn = index
        self.caught_up = not grown
        self._draw_causes(record)
        return grown

    def jump(self, rule: str) -> Control | None:
        """Stirs what a basic rule counted, and returns a part of it."""
        if rule == "variety" and self._popups.shown:
            for popup in self._popups.shown:
                popup.jump()
            return self._popups.shown[-1].pill
        if rule == "depth":
            punch(self.chain.number, 1.5, 0.15)
            return self.chain.number
        return None

    def fade_out(self, seconds: float = 0.2) -> None:
        self._stage.discoveries.stop()
        for _, opacity in self._layers:
            opacity.to(0.0, seconds)

    def _words(self, entry: FamilyRecord) -> tuple[str, str]:
        chips = self._worth(entry.family, entry.count)
        return f"{name_of('family', entry.family)} ×{entry.count}", f"+{chips}"

    def _open_popup(self, index: int) -> None:
        final = self._final.families[index]
        glyph = family_glyph(self._chemistry, final.family)
        popup = self._popups.take(index + 1)[index]
        popup.settle(glyph, self._words(final), (final.x, final.y), self._placer)
        popup.jump()
        self._stage.discoveries.give_way()

    def _count(self, index: int, entry: FamilyRecord, depth: int) -> None:
        popup, before = self._popups.shown[index], self._counts.get(entry.family, 0)
        self._counts[entry.family] = entry.count
        popup.count(self._words(entry), (entry.x, entry.y))
        strength = min(0.4 + (entry.count - before) / _CELLS_FOR_FULL_VOLUME, 1.0) if before else 1.0
        if entry.family == "blast":
            popup.ring(_BLAST_RING)
            self._stage.shake(9 * strength)
        elif not before:
            popup.ring(_FIRST_RING)
        play(f"reaction.{entry.family}", max(depth - 1, 0), pan=pan_of(entry.x), strength=strength)

    def _draw_causes(self, record: Record) -> None:
        """Opens one line, or else moves one whose families have wandered off."""
        spots = {each.family: centre_of(each.x, each.y) for each in record.families if each.family in self._counts}
        for link in self._links:
            if link.tick > record.ticks or link.cause not in spots or link.effect not in spots:
                continue
            start, end = spots[link.cause], spots[link.effect]
            if (line := self._drawn.get(link)) is None:
                line = self._drawn[link] = self._lines.take(len(self._lines.shown) + 1)[-1]
                cause, effect = (self._chemistry.family(name).colour for name in (link.cause, link.effect))
                line.begin(cause, effect, bold=(link.cause, link.effect) in self._main_path)
            elif line.joins(start, end):
                continue
            line.join(start, end)
            self.caught_up = False
            return

    def _show_chain(self, chain: tuple[str, ...]) -> None:
        self._shown_depth = len(chain)
        self.chain.present([family_glyph(self._chemistry, family) for family in chain])
        self._stage.shake(len(chain))
        play("chain", len(chain) - 2)


def _worth_drawing(record: Record) -> list[Link]:
    """The links of the longest chain, and the first cause of each family that is not on it."""
    main_path, explained = set(pairwise(record.chain)), set(record.chain)
    chosen = []
    for link in record.links:
        if (link.cause, link.effect) in main_path or (link.effect not in explained and link.cause != link.effect):
            explained.add(link.effect)
            chosen.append(link)
    return chosen
