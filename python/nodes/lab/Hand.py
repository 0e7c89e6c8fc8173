"""The vials in hand. Cards get narrower when there are many."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.enums.enums import Side

from nodes.sound.cues import play
from nodes.support.cards import Pool
from nodes.support.engine import on, vec, xy
from nodes.support.faces import VialFace
from nodes.support.inputs import RIGHT, is_click
from nodes.support.motion import OVERSHOOT, Glide
from nodes.support.prompts import PROMPTS

if TYPE_CHECKING:
    from nodes.common.VialCard import VialCard

MOST_CARDS = 8
CARD_WIDTH, GAP = 100, 6
OFF_THE_BENCH = 150


@gdclass
class Hand(Control):
    def _ready(self) -> None:
        self.on_pick: Callable[[int], None] = lambda index: None
        self.on_mark: Callable[[int], None] = lambda index: None
        self.on_point: Callable[[int | None], None] = lambda index: None
        self._moves: list[tuple[Glide, Glide]] = []
        self._cards: Pool[VialCard] = Pool("common/vial_card", self, MOST_CARDS, self._prepare)

    @property
    def cards(self) -> list[VialCard]:
        return self._cards.shown

    def present(self, faces: Sequence[VialFace], fresh: Collection[int]) -> None:
        """The `fresh` cards are dealt from below, and the others slide to their places."""
        for index, (card, face) in enumerate(zip(self._cards.take(len(faces)), faces, strict=True)):
            card.narrow_to(self._pitch(len(faces)) - GAP)
            card.present(face)
            left = self._left_of(index, len(faces))
            position, opacity = self._moves[index]
            if index in fresh:
                card.set_position(vec(left + 60, OFF_THE_BENCH))
                play("deal", index)
            position.to(vec(left, 0), 0.3, after=0.04 * index)
            opacity.to(1.0, 0.2)
        self.show_keys()

    def show_choice(self, chosen: int | None, marked: Collection[int]) -> None:
        for index, card in enumerate(self.cards):
            card.show_state(index == chosen, index in marked)

    def send_away(self, index: int, rise: float) -> None:
        position, opacity = self._moves[index]
        position.to(vec(self._left_of(index, len(self.cards)), -rise), 0.5)
        opacity.to(0.0, 0.25)

    def show_keys(self) -> None:
        for index, card in enumerate(self.cards):
            card.show_badge(PROMPTS.label(f"vial_{index + 1}"))

    def lead_up_to(self, control: Control) -> None:
        """Where the focus goes from any card, on Up."""
        for card in self.cards:
            card.set_focus_neighbor(Side.SIDE_TOP, control.get_path())

    def focused(self) -> int | None:
        return next((index for index, card in enumerate(self.cards) if card.has_focus()), None)

    def _pitch(self, count: int) -> int:
        return min(CARD_WIDTH + GAP, int(xy(self.get_size())[0] + GAP) // count)

    def _left_of(self, index: int, count: int) -> float:
        pitch = self._pitch(count)
        return round((xy(self.get_size())[0] + GAP - pitch * count) / 2 + pitch * index)

    def _prepare(self, index: int, card: VialCard) -> None:
        def mark_on_right_click(event: InputEvent) -> None:
            if is_click(event, RIGHT):
                self.on_mark(index)

        card.set_name(f"Vial{index + 1}")
        card.explain_beside(self)
        self._moves.append((Glide(card, "position", OVERSHOOT), Glide(card, "modulate:a")))
        on(card.pressed, lambda: self.on_pick(index))
        on(card.mouse_entered, lambda: self.on_point(index))
        on(card.mouse_exited, lambda: self.on_point(None))
        on(card.gui_input, mark_on_right_click)
