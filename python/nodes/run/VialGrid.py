"""The deck as cards, one for each group of identical vials."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.ScrollContainer import ScrollContainer

from nodes.common.effects import set_opacity
from nodes.lab.describe import vial_face
from nodes.support.cards import Pool
from nodes.support.engine import child, on
from nodes.support.timeline import Script
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Vial

if TYPE_CHECKING:
    from nodes.common.VialCard import VialCard

USUAL_GROUPS = 20


@gdclass
class VialGrid(ScrollContainer):
    def _ready(self) -> None:
        self.on_press: Callable[[int], None] = lambda place: None
        self._groups: list[list[int]] = []
        self._cards: Pool[VialCard] = Pool(
            "common/vial_card", child(self, "Cards", Control), USUAL_GROUPS, self._prepare
        )

    def empty(self) -> None:
        self._cards.take(0)
        self.set_v_scroll(0)

    def fill(self, game: LabGame, available: Callable[[int], bool]) -> Script:
        """Deals the cards. A badge counts a group's available vials, and a group with none is dimmed."""
        deck, order = game.state.deck, game.content.chemistry.material_index
        groups: dict[Vial, list[int]] = {}
        for place in sorted(
            range(len(deck)), key=lambda place: (order[deck[place].material], deck[place].modifier or "")
        ):
            groups.setdefault(deck[place], []).append(place)
        self._groups = list(groups.values())
        for count, (vial, places) in enumerate(groups.items(), start=1):
            card = self._cards.take(count)[-1]
            left = sum(map(available, places))
            card.present(vial_face(game, vial))
            card.show_badge(f"×{left}" if left == len(places) else f"{left}/{len(places)}")
            card.show_state(False, False)
            set_opacity(card, 1.0 if left else 0.4)
            yield 0.01

    def first_card(self) -> Control | None:
        return next(iter(self._cards.shown), None)

    def mark(self, place: int) -> None:
        for card, places in zip(self._cards.shown, self._groups, strict=False):
            card.show_state(place in places, False)

    def _prepare(self, index: int, card: VialCard) -> None:
        card.set_name(f"Vial{index + 1}")
        on(card.pressed, lambda: self.on_press(self._groups[index][0]))
