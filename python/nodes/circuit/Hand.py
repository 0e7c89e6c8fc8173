"""One hand of cards along the bench, face up or face down."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control, FocusMode

from nodes.circuit.question import Option
from nodes.circuit_menus.faces import HAND, CardFace
from nodes.support.cards import Pool
from nodes.support.engine import child, colour, on, vec, xy
from nodes.support.motion import OVERSHOOT, Glide

if TYPE_CHECKING:
    from nodes.circuit_menus.Card import Card

GAP = 6
FADED, DOOMED = "#969db0", "#ff9c9c"
# A hand is centred under the board while it fits, and then grows to the left.
MIDDLE = 628
DEALT_FROM_BELOW = 120


@gdclass
class Hand(Control):
    def _ready(self) -> None:
        self.on_new_card: Callable[[int, Card], None] = lambda slot, card: None
        self._glides: list[Glide] = []
        self._pool: Pool[Card] = Pool("circuit_menus/card", self, prepare=self._prepare)
        self._lefts: list[int] = []
        self.tip_anchor = child(self, "TipAnchor", Control)
        """Tooltips stand above this, because above their card they would hide the prompt."""

    @property
    def cards(self) -> list[Card]:
        return self._pool.shown

    def present(
        self, faces: Sequence[CardFace | None], options: Sequence[Option] = (), chosen: int | None = None
    ) -> None:
        """None is a card's back. With a `chosen` card, the others fade."""
        for slot, (card, face) in enumerate(zip(self._pool.take(len(faces)), faces, strict=True)):
            option = options[slot] if options else Option(None)
            if face is None:
                card.face_down()
            else:
                card.present(face, "" if option.beside_the_point else option.refusal)
            card.set_disabled(face is None)
            card.set_focus_mode(FocusMode.FOCUS_NONE if face is None else FocusMode.FOCUS_ALL)
            card.show_chosen(slot == chosen)
            faded = option.beside_the_point or chosen not in (None, slot)
            card.set_modulate(colour(FADED if faded else DOOMED if option.wasteful else "#ffffff"))
            card.show_badge("×" if option.wasteful else "")
        if len(faces) != len(self._lefts):
            self._lefts = self._places(len(faces))
            self._slide(self._lefts, 0.0)

    def deal(self, count: int) -> None:
        """Animates the arrival of the last cards."""
        kept = len(self.cards) - count
        self._slide([*self._places(kept), *self._lefts[kept:]], 0.3, rising_from=kept)

    def close_gap(self, slot: int) -> None:
        """Animates the hand after the card in that slot has gone."""
        before = self._places(len(self.cards) + 1)
        self._slide(before[:slot] + before[slot + 1 :], 0.3)

    def _slide(self, starts: Sequence[int], seconds: float, rising_from: int | None = None) -> None:
        for slot, (card, start, left) in enumerate(zip(self.cards, starts, self._lefts, strict=True)):
            rising = rising_from is not None and slot >= rising_from
            self._glides[slot].stop()
            card.set_position(vec(start, DEALT_FROM_BELOW * rising))
            if seconds:
                self._glides[slot].to(vec(left, 0), seconds)

    def _places(self, count: int) -> list[int]:
        room = xy(self.get_size())[0]
        pitch = min(HAND[0] + GAP, (room - HAND[0]) / max(count - 1, 1))
        width = pitch * (count - 1) + HAND[0]
        return [round(min(MIDDLE - width / 2, room - width) + pitch * slot) for slot in range(count)]

    def _prepare(self, slot: int, card: Card) -> None:
        card.set_name(f"Card{slot + 1}")
        card.fit(HAND)
        card.explain_beside(self.tip_anchor)
        self._glides.append(Glide(card, "position", OVERSHOOT))
        # A large hand overlaps.
        on(card.mouse_entered, lambda: self._raise(slot))
        on(card.focus_entered, lambda: self._raise(slot))
        self.on_new_card(slot, card)

    def _raise(self, slot: int) -> None:
        if len(self._lefts) > 1 and self._lefts[1] - self._lefts[0] < HAND[0]:
            for _, card in sorted(enumerate(self.cards), key=lambda each: -abs(each[0] - slot)):
                card.move_to_front()
