"""The catalyst slots. Cards are reordered by dragging, or with the keys that move them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse
from py4godot.classes.InputEventMouseMotion import InputEventMouseMotion
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer

from nodes.lab.hints import keys_of
from nodes.support.cards import Pool, tooltip_of
from nodes.support.engine import child, children, on, vec, xy
from nodes.support.faces import CatalystFace
from nodes.support.inputs import LEFT, is_click, is_release, position_in, pressed
from nodes.support.motion import Glide
from nodes.support.prompts import PROMPTS
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.common.CatalystCard import CatalystCard

GAP = 4
USUAL_SLOTS = 7


@gdclass
class CatalystRack(PanelContainer):
    def _ready(self) -> None:
        self.on_move: Callable[[int, int], bool] = lambda source, target: False
        self._shelf = child(self, "Cards", Control)
        self._count = child(self, "Count", Label)
        self._hint = child(self, "Hint", Label)
        self._slots = children(child(self, "Slots", Control), Control)
        self._slot_count = 1
        self._dragged: int | None = None
        self._grip = 0.0
        self._target = 0
        self._slides: list[Glide] = []
        self._cards: Pool[CatalystCard] = Pool("common/catalyst_card", self._shelf, USUAL_SLOTS, self._prepare)
        on(self._shelf.resized, self._stack)

    @property
    def cards(self) -> list[CatalystCard]:
        return self._cards.shown

    def present(self, faces: Sequence[CatalystFace], slots: int) -> None:
        self._slot_count = max(slots, len(faces))
        self._dragged = None
        for card, face in zip(self._cards.take(len(faces)), faces, strict=True):
            card.present(face)
        for index, slot in enumerate(self._slots):
            slot.set_visible(index < self._slot_count)
        self._count.set_text(f"{len(faces)} / {slots}")
        self.refresh()
        self._stack()

    def refresh(self) -> None:
        """Also called by the shell, when the device or the keys change."""
        keys = keys_of(("move_up", "move_down"))
        how = text("Drag to move") if PROMPTS.device == "mouse" or not keys else text("Move: {keys}", keys=keys)
        self._hint.set_text(how if len(self.cards) > 1 else "")

    @property
    def in_use(self) -> bool:
        """Whether the player is at a card that could be moved."""
        return len(self.cards) > 1 and any(card.has_focus() or card.is_hovered() for card in self.cards)

    def slide(self, source: int, target: int, *, moving: bool = True) -> None:
        """Slides the cards to where that move would leave them; without `moving`, all but the one that moves."""
        order = list(range(len(self.cards)))
        order.insert(target, order.pop(source))
        for place, index in enumerate(order):
            if moving or index != source:
                self._slides[index].to(vec(0, round(place * self._pitch())), 0.15)

    def _pitch(self) -> float:
        return (xy(self._shelf.get_size())[1] + GAP) / self._slot_count

    def _stack(self) -> None:
        width, pitch = xy(self._shelf.get_size())[0], self._pitch()
        for index, card in enumerate(self.cards):
            self._slides[index].stop()
            card.set_z_index(0)
            card.fit(round(pitch - GAP))
            card.set_size(vec(width, round(pitch - GAP)))
            card.set_position(vec(0, round(index * pitch)))

    def _prepare(self, index: int, card: CatalystCard) -> None:
        card.set_name(f"Catalyst{index + 1}")
        self._slides.append(Glide(card, "position"))
        on(card.gui_input, lambda event: self._handle(index, event))

    def _handle(self, index: int, event: InputEvent) -> None:
        card = self.cards[index]
        if isinstance(event, InputEventMouse) and is_click(event, LEFT):
            self._dragged = self._target = index
            self._grip = position_in(card, event)[1]
        elif self._dragged == index and isinstance(event, InputEventMouseMotion):
            self._drag(index, position_in(self._shelf, event)[1] - self._grip)
        elif self._dragged == index and is_release(event, LEFT):
            self._dragged = None
            accepted = self._target != index and self.on_move(index, self._target)
            self.slide(index, self._target if accepted else index)
        for action, step in (("move_up", -1), ("move_down", 1)):
            if pressed(event, action):
                card.accept_event()
                if 0 <= index + step < len(self.cards):
                    self.on_move(index, index + step)

    def _drag(self, index: int, top: float) -> None:
        pitch, card = self._pitch(), self.cards[index]
        top = min(max(top, -GAP), (len(self.cards) - 1) * pitch + GAP)
        tooltip_of(self).dismiss()
        self._slides[index].stop()
        card.set_z_index(1)
        card.set_position(vec(-8, top))
        if (target := round(top / pitch)) != self._target:
            self._target = target
            self.slide(index, target, moving=False)
