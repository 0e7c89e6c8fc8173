"""A deck in numbers: its size, its kinds of card and its cost curve."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, colour
from pour_decisions.circuit.content.cards import CARD_KINDS
from pour_decisions.circuit.content.loading import CircuitContent

if TYPE_CHECKING:
    from nodes.circuit_menus.CurveBar import CurveBar

BANDS, BAND_WIDTH = 6, 20


@gdclass
class DeckFigures(VBoxContainer):
    def _ready(self) -> None:
        self._kinds = {kind: child(self, f"{kind.title()}s", Label) for kind in CARD_KINDS}
        self._total = child(self, "Total", Label)
        self._bars: Pool[CurveBar] = Pool("circuit_menus/curve_bar", child(self, "Bars", Control))

    def present(self, content: CircuitContent, copies: Mapping[str, int]) -> None:
        cards, size = [content.cards[card] for card in Counter(copies).elements()], content.rules.deck.size
        for kind, label in self._kinds.items():
            label.set_text(str(sum(card.kind == kind for card in cards)))
        self._total.set_text(f"{len(cards)} / {size}")
        self._total.set_self_modulate(colour(palette.GOOD if len(cards) == size else palette.MULT))
        curve = Counter(min(card.cost // BAND_WIDTH, BANDS - 1) for card in cards)
        for band, bar in enumerate(self._bars.take(BANDS)):
            bar.present(f"{band * BAND_WIDTH}+", curve[band], max(curve.values(), default=0))
