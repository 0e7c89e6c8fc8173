"""The screens and overlays: which is showing, which is on top, and where the focus is."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from py4godot.classes.Control import Control, FocusBehaviorRecursive, MouseBehaviorRecursive

from nodes.main.routes import OVERLAYS, SCREENS
from nodes.support.cards import tooltip_of
from nodes.support.engine import child, colour, icon, icon_names, spawn, vec
from nodes.support.motion import OVERSHOOT, Glide, fade
from nodes.support.timeline import Script

if TYPE_CHECKING:
    from nodes.main.Main import Main

FADE_OUT_SECONDS = 0.12


class Screen:
    """A screen's script must have `open` and `default_focus`. This supplies the hooks that it leaves out."""

    def __init__(self, name: str, node: Any) -> None:
        self.name = name
        self.node = node
        self._opacity = Glide(node, "modulate:a")
        self._position = Glide(node, "position", OVERSHOOT)
        node.set_visible(False)

    def call(self, hook: str, *arguments: object) -> Any:
        # Looked up on the class, so that an engine method of the same name is never asked for by accident.
        method = vars(type(self.node)).get(hook)
        return None if method is None else method(self.node, *arguments)

    def script(self, hook: str, *arguments: object) -> Script:
        yield from self.call(hook, *arguments) or ()

    def appear(self) -> None:
        self.listen(True)
        self.node.set_visible(True)
        self.node.set_modulate(colour("#ffffff", 0))
        self.node.set_position(vec(0, 18))
        self._opacity.to(1.0, 0.25)
        self._position.to(vec(0, 0), 0.3)

    def fade_out(self) -> None:
        self._opacity.to(0.0, FADE_OUT_SECONDS)

    def listen(self, listening: bool) -> None:
        focus, mouse = FocusBehaviorRecursive, MouseBehaviorRecursive
        self.node.set_focus_behavior_recursive(
            focus.FOCUS_BEHAVIOR_INHERITED if listening else focus.FOCUS_BEHAVIOR_DISABLED
        )
        self.node.set_mouse_behavior_recursive(
            mouse.MOUSE_BEHAVIOR_INHERITED if listening else mouse.MOUSE_BEHAVIOR_DISABLED
        )


class Screens:
    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self._shade = child(shell, "Shade", Control)
        self._tooltip = tooltip_of(shell)
        viewport = shell.get_viewport()
        assert viewport is not None
        self._viewport = viewport
        self._all: dict[str, Screen] = {}
        self.base: Screen | None = None
        # Each with the control that had the focus before it opened.
        self._overlays: list[tuple[Screen, Control | None]] = []

    @property
    def top(self) -> Screen | None:
        return self._overlays[-1][0] if self._overlays else self.base

    @property
    def covered(self) -> bool:
        return bool(self._overlays)

    def build(self) -> Iterator[float]:
        """Loads every icon and screen now, so that none costs a frame later. Yields the fraction done."""
        from nodes.support.words import translate_tree

        for name in icon_names():
            icon(name)
        for parent, scenes in (("Screens", SCREENS), ("Overlays", OVERLAYS)):
            for name, scene in scenes.items():
                screen = self._all[name] = Screen(name, spawn(scene, child(self._shell, parent, Control)))
                translate_tree(screen.node)
                yield len(self._all) / (len(SCREENS) + len(OVERLAYS))

    def switch(self, name: str) -> Script:
        self._tooltip.dismiss()
        if self.base is not None:
            self.base.fade_out()
            yield FADE_OUT_SECONDS
            self.base.node.set_visible(False)
            self.base = None
            yield None
        screen = self._all[name]
        screen.node.open(self._shell)
        yield None
        yield from screen.script("prepare")
        yield None
        self.base = screen
        screen.appear()
        yield None
        yield from screen.script("entrance")

    def push(self, name: str) -> Screen | None:
        screen, below = self._all[name], self.top
        if below is None or any(screen is opened for opened, _ in self._overlays):
            return None
        self._overlays.append((screen, self._viewport.gui_get_focus_owner()))
        self._tooltip.dismiss()
        below.listen(False)
        if below is self.base:
            self._shade.set_visible(True)
            fade(self._shade, 0.0, 1.0)
        else:
            below.node.set_visible(False)
        screen.node.open(self._shell)
        screen.appear()
        return screen

    def pop(self) -> None:
        if not self._overlays:
            return
        screen, focus = self._overlays.pop()
        screen.node.set_visible(False)
        self._tooltip.dismiss()
        self._shade.set_visible(self.covered)
        if self.top is not None:
            self.top.node.set_visible(True)
            self.top.listen(True)
        if focus is not None and focus.is_visible_in_tree():
            self._give_focus(focus)

    def pop_all(self) -> None:
        while self._overlays:
            self.pop()

    def keep_focus(self) -> None:
        if self.top is not None and self._viewport.gui_get_focus_owner() is None:
            self._give_focus(self.top.node.default_focus())

    def _give_focus(self, control: Control | None) -> None:
        if control is not None:
            self._tooltip.follows_focus = False
            control.grab_focus()
