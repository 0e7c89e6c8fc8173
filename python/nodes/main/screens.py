"""The screens and overlays: which is showing, which is on top, and where the focus is."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from py4godot.classes.Control import Control, FocusBehaviorRecursive, MouseBehaviorRecursive, MouseFilter
from py4godot.functions import is_instance_valid

from nodes.main.curtain import Curtain
from nodes.main.registry import all_routes
from nodes.support.cards import tooltip_of
from nodes.support.engine import child, colour, icon, icon_names, spawn, vec
from nodes.support.meter import METER
from nodes.support.motion import OVERSHOOT, Glide
from nodes.support.routing import Kind, Route
from nodes.support.settings import SETTINGS
from nodes.support.timeline import Script
from pour_decisions.content.text import language

if TYPE_CHECKING:
    from nodes.main.Main import Main

FADE_OUT_SECONDS = 0.12
RISE = 18
# The title's sand flows on, and the choice of deck is remembered.
KEPT_IN_RUNS = ("title", "new_run")
# The notification on which a button forgets that it is held.
_SCROLL_BEGIN = 47


class Screen:
    """A screen's script must have `open` and `default_focus`. This supplies the hooks that it leaves out."""

    def __init__(self, route: Route, node: Any) -> None:
        self.route, self.name = route, route.name
        self.node = node
        self.language = language()
        self.arguments: tuple[object, ...] = ()
        self._opacity = Glide(node, "modulate:a")
        self._position = Glide(node, "position", OVERSHOOT)
        node.set_visible(False)

    @property
    def outdated(self) -> bool:
        return self.language != language()

    def call(self, hook: str, *arguments: object) -> Any:
        # Looked up on the class, so that an engine method of the same name is never asked for by accident.
        method = vars(type(self.node)).get(hook)
        return None if method is None else method(self.node, *arguments)

    def script(self, hook: str, *arguments: object) -> Script:
        yield from self.call(hook, *arguments) or ()

    def open(self, shell: Main, arguments: tuple[object, ...]) -> None:
        self.arguments = arguments
        self.node.open(shell, *arguments)

    def appear(self) -> None:
        self.listen(True)
        self.node.set_visible(True)
        self.node.set_modulate(colour("#ffffff", 0))
        self.node.set_position(vec(0, 0 if SETTINGS.now.reduced_motion else RISE))
        self._opacity.to(1.0, 0.25)
        self._position.to(vec(0, 0), 0.3)

    def fade_out(self) -> None:
        self._opacity.to(0.0, FADE_OUT_SECONDS)

    def hide(self) -> None:
        self._cancel_press()
        self.node.set_visible(False)
        self.call("close")

    def listen(self, listening: bool) -> None:
        self._cancel_press()
        focus, mouse = FocusBehaviorRecursive, MouseBehaviorRecursive
        self.node.set_focus_behavior_recursive(
            focus.FOCUS_BEHAVIOR_INHERITED if listening else focus.FOCUS_BEHAVIOR_DISABLED
        )
        self.node.set_mouse_behavior_recursive(
            mouse.MOUSE_BEHAVIOR_INHERITED if listening else mouse.MOUSE_BEHAVIOR_DISABLED
        )

    def ignore_pointer(self) -> None:
        self._cancel_press()
        self.node.set_mouse_behavior_recursive(MouseBehaviorRecursive.MOUSE_BEHAVIOR_DISABLED)

    def _cancel_press(self) -> None:
        """The engine releases a button that is hidden while it is held, and that would count as a click."""
        self.node.propagate_notification(_SCROLL_BEGIN)


@dataclass
class _Layer:
    screen: Screen
    focus_below: Control | None


class Screens:
    def __init__(self, shell: Main) -> None:
        self._shell = shell
        self._shade = child(shell, "Shade", Control)
        self._shading = Glide(self._shade, "modulate:a")
        self._tooltip = tooltip_of(shell)
        self._made: dict[str, Screen] = {}
        self.base: Screen | None = None
        self._layers: list[_Layer] = []
        self._kind = Kind.MENU
        self.curtain = Curtain(shell)
        self.changing = False
        """From the first step away from a screen until the next appears. The mode or the run may be the next one's."""

    @property
    def top(self) -> Screen | None:
        return self._layers[-1].screen if self._layers else self.base

    @property
    def covered(self) -> bool:
        return bool(self._layers)

    @property
    def open(self) -> list[Screen]:
        """From the bottom up."""
        return [screen for screen in (self.base, *(layer.screen for layer in self._layers)) if screen is not None]

    def make(self, name: str) -> Screen:
        """A screen is made when it is first needed, and again in another language."""
        screen = self._made.get(name)
        if screen is None or screen.outdated:
            METER.drop_frame()
            if screen is not None:
                self._free(name)
            route = all_routes()[name]
            parent = child(self._shell, "Overlays" if route.kind is Kind.OVERLAY else "Screens", Control)
            screen = self._made[name] = Screen(route, spawn(route.scene, parent))
        return screen

    def begin_change(self) -> None:
        """The engine tells a control of the pointer before the shell can swallow the event, so that is turned off."""
        self.changing = True
        for screen in self.open:
            screen.ignore_pointer()

    def switch(self, name: str, arguments: tuple[object, ...] = ()) -> Script:
        self._tooltip.dismiss()
        kind = all_routes()[name].kind
        if (old := self.base) is not None:
            if kind is not self._kind:
                yield from self.curtain.fill()
            old.fade_out()
            yield FADE_OUT_SECONDS
            self.base = None
            old.hide()
            yield None
        if kind is not self._kind:
            self._kind = kind
            yield from self._clear_out()
        elif overlays := [made.name for made in self._made.values() if made.route.kind is Kind.OVERLAY]:
            METER.drop_frame()
            for overlay in overlays:
                self._free(overlay)
            yield None
        screen = self.make(name)
        screen.open(self._shell, arguments)
        yield None
        yield from screen.script("prepare")
        yield None
        self.base, self.changing = screen, False
        screen.appear()
        self.curtain.drain()
        self._shell.observers.tell(lambda observer: observer.screen_shown(name))
        yield None
        yield from screen.script("entrance")

    def push(self, name: str, arguments: tuple[object, ...] = ()) -> Screen | None:
        below = self.top
        if any(layer.screen.name == name for layer in self._layers):
            return None
        screen = self.make(name)
        self._layers.append(_Layer(screen, self._shell.window.gui_get_focus_owner()))
        self._tooltip.dismiss()
        if below is not None:
            below.listen(False)
        if below is self.base:
            self._cover(True)
        if below is not None and (below is not self.base or screen.route.opaque):
            below.node.set_visible(False)
        screen.open(self._shell, arguments)
        screen.appear()
        self._shell.observers.tell(lambda observer: observer.overlay_opened(name))
        return screen

    def pop(self) -> None:
        if not self._layers:
            return
        layer = self._layers.pop()
        layer.screen.hide()
        self._tooltip.dismiss()
        self._cover(self.covered)
        if self._layers and (below := self._layers[-1].screen).outdated:
            self._layers[-1].screen = self.make(below.name)
            self._layers[-1].screen.open(self._shell, below.arguments)
        if self.top is not None:
            self.top.node.set_visible(True)
            self.top.listen(True)
            if self.changing:
                self.top.ignore_pointer()
        focus = layer.focus_below
        if focus is not None and is_instance_valid(focus) and focus.is_visible_in_tree():
            self._give_focus(focus)
        self._shell.observers.tell(lambda observer: observer.overlay_closed(layer.screen.name))

    def pop_all(self) -> None:
        while self._layers:
            self.pop()

    def discard_all(self) -> None:
        """After an error, when none of them can be trusted even to close."""
        self.base, self._layers, self.changing = None, [], False
        self._tooltip.dismiss()
        self.curtain.drain()
        for name in list(self._made):
            self._free(name)

    def tick(self, delta: float) -> None:
        self.curtain.tick(delta)
        if self.top is not None and not (self.changing and self._left_behind(self.top.route)):
            self.top.call("tick", delta)
        self._keep_focus()

    def _left_behind(self, route: Route) -> bool:
        """Whether a screen on its way out would find another run, or another mode, than its own."""
        return route.kind is Kind.PHASE or route.mode != self._shell.mode.name

    def _keep_focus(self) -> None:
        if self.top is not None and self._shell.window.gui_get_focus_owner() is None:
            self._give_focus(self.top.node.default_focus())

    def _cover(self, covered: bool) -> None:
        self._shade.set_visible(True)
        self._shade.set_mouse_filter(MouseFilter.MOUSE_FILTER_STOP if covered else MouseFilter.MOUSE_FILTER_IGNORE)
        self._shading.to(float(covered), 0.2)

    def _clear_out(self) -> Script:
        """The menus and a run's screens are never in memory together."""
        METER.drop_frame()
        for name in [name for name in self._made if name not in KEPT_IN_RUNS]:
            self._free(name)
        icon.cache_clear()
        # No frame of a pour should wait for these. Other icons load when they are first shown.
        for name in icon_names("family") if self._kind is Kind.PHASE else ():
            icon(name)
        yield None

    def _free(self, name: str) -> None:
        node = self._made.pop(name).node
        node.set_visible(False)
        node.set_name("Leaving")
        node.queue_free()

    def _give_focus(self, control: Control | None) -> None:
        if control is not None:
            self._tooltip.follows_focus = False
            control.grab_focus()
