"""Every vial in the deck, and the rules that the run is played under."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.lab.describe import object_face
from nodes.run.wording import named, stake_line
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, on
from nodes.support.faces import Glyph
from nodes.support.timeline import Script
from pour_decisions.content.descriptions import effect_text
from pour_decisions.content.text import name_of, text
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Phase

if TYPE_CHECKING:
    from nodes.common.GlyphRow import GlyphRow
    from nodes.main.Main import Main
    from nodes.run.Kit import Kit
    from nodes.run.RunSummary import RunSummary
    from nodes.run.VialGrid import VialGrid


@gdclass
class DeckScreen(Control):
    def _ready(self) -> None:
        self._grid: VialGrid = child_script(self, "Grid")
        self._summary: RunSummary = child_script(self, "Summary")
        self._kit: Kit = child_script(self, "Kit")
        self._rules: Pool[GlyphRow] = Pool("run/note", child(self, "Rules", Control), 10)
        self._families: Pool[GlyphRow] = Pool("run/note", child(self, "Families", Control), 12)
        self._heading, self._hint = child(self, "Heading", Label), child(self, "Hint", Label)
        self._close = child(self, "Close", Button)
        on(self._close.pressed, lambda: self._shell.pop())

    def open(self, shell: Main) -> None:
        self._shell = shell
        state = shell.game.state
        self._summary.present(shell.game)
        self._heading.set_text(text("{count} vials", count=len(state.deck)))
        pouring = state.phase is Phase.POURING
        self._undrawn = set(state.current_round.draw_pile if pouring else range(len(state.deck)))
        self._hint.set_text(text("{count} left to draw", count=len(self._undrawn)) if pouring else "")
        self._grid.empty()

    def entrance(self) -> Script:
        game = self._shell.game
        content, state = game.content, game.state
        deck = object_face(content, "deck", state.deck_id)
        beaker = named(name_of("beaker", state.beaker_id), effect_text(content, "beaker", state.beaker_id))
        lines = [
            (deck.glyph, named(deck.name, deck.effect)),
            (Glyph(f"beaker/{state.beaker_id}", palette.CHIPS), beaker),
        ]
        lines += [stake_line(content, stake) for stake in range(1, state.stake + 1)]
        for row, line in zip(self._rules.take(len(lines)), lines, strict=True):
            row.present(*line)
        yield 0.0
        self._kit.present_equipment(game)
        yield 0.0
        yield from self._count_families(game)
        yield from self._grid.fill(game, self._undrawn.__contains__)

    def default_focus(self) -> Control:
        return self._close

    def _count_families(self, game: LabGame) -> Script:
        chemistry = game.chemistry
        counts: Counter[str] = Counter()
        for material, copies in Counter(vial.material for vial in game.state.deck).items():
            counts.update({reaction.family: copies for reaction in chemistry.reactions_of(material)})
        for row, family in zip(self._families.take(len(chemistry.families)), chemistry.families, strict=True):
            yield 0.0
            glyph = Glyph(f"family/{family.id}", family.colour if counts[family.id] else palette.UNLIT)
            row.present(glyph, name_of("family", family.id), str(counts[family.id]), glyph.colour)
