"""How every card answers the hand, and how lists of them are reused."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from py4godot.classes.CanvasItem import CanvasItem
from py4godot.classes.Control import Control
from py4godot.classes.Node import Node

from nodes.support.cues import cue
from nodes.support.engine import child, on, script_of, spawn, vec
from nodes.support.faces import Tip
from nodes.support.motion import OVERSHOOT, Glide

if TYPE_CHECKING:
    from nodes.common.Tooltip import Tooltip

ItemT = TypeVar("ItemT", bound=CanvasItem)


def tooltip_of(node: Node) -> Tooltip:
    tree = node.get_tree()
    assert tree is not None
    tooltip: Tooltip = script_of(tree.get_first_node_in_group("tooltip"))
    return tooltip


class Explained:
    """Shows `tip` while a control is under the pointer, or has the keyboard's focus."""

    def __init__(self, control: Control) -> None:
        self.tip: Tip | None = None
        self.beside = self._control = control
        self._shown_in: Tooltip | None = None
        on(control.mouse_entered, self._show)
        on(control.focus_entered, self._focused)
        for signal in (control.mouse_exited, control.focus_exited):
            on(signal, self._hide)

    def _focused(self) -> None:
        if tooltip_of(self._control).follows_focus:
            self._show()

    def _show(self) -> None:
        if self.tip is not None:
            self._shown_in = tooltip_of(self._control)
            self._shown_in.show_for(self, self.beside, self.tip)
            cue("tooltip", tip=self.tip)

    def _hide(self) -> None:
        # Also called while the game closes, when the tooltip can no longer be looked up.
        if self._shown_in is not None:
            self._shown_in.dismiss(self)
            self._shown_in = None


class Lift:
    """Raises a card's `%Body` under the pointer, and shows its `%Ring` while it has focus."""

    def __init__(self, card: Control, height: float) -> None:
        self._height = height
        self._rest = 0.0
        self._hovered = False
        self._position = Glide(child(card, "Body", Control), "position", OVERSHOOT)
        ring = child(card, "Ring", Control)
        on(card.mouse_entered, lambda: self._hover(True))
        on(card.mouse_exited, lambda: self._hover(False))
        on(card.focus_entered, lambda: ring.set_visible(True))
        on(card.focus_exited, lambda: ring.set_visible(False))

    def rest_at(self, height: float) -> None:
        if height != self._rest:
            self._rest = height
            self._move()

    def _hover(self, hovered: bool) -> None:
        self._hovered = hovered
        self._move()

    def _move(self) -> None:
        self._position.to(vec(0, -self._rest - self._height * self._hovered), 0.18)


class Pool(Generic[ItemT]):
    """Instances of one scene under one parent. They are hidden and reused, because instancing is slow."""

    def __init__(
        self, scene: str, parent: Node, reserve: int = 0, prepare: Callable[[int, ItemT], None] | None = None
    ) -> None:
        self._scene, self._parent, self._prepare = scene, parent, prepare
        self._items: list[ItemT] = []
        self._count = 0
        self._grow(reserve)

    @property
    def shown(self) -> list[ItemT]:
        return self._items[: self._count]

    def take(self, count: int) -> list[ItemT]:
        """Shows exactly `count` items and returns them."""
        self._grow(count)
        for item in self._items[min(count, self._count) : max(count, self._count)]:
            item.set_visible(count > self._count)
        self._count = count
        return self.shown

    def _grow(self, count: int) -> None:
        for index in range(len(self._items), count):
            item: ItemT = spawn(self._scene, self._parent)
            item.set_visible(False)
            if self._prepare is not None:
                self._prepare(index, item)
            self._items.append(item)
