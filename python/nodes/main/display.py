"""The window's size and mode, and how large the interface is drawn in it.

Screens are 1280 x 720 and fill the window one way, so they can shrink but not grow. What floats over them can.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from py4godot.classes.Control import Control
from py4godot.classes.core import Vector2i
from py4godot.classes.DisplayServer import DisplayServer
from py4godot.classes.Theme import Theme
from py4godot.classes.Window import Mode

from nodes.support.cards import tooltip_of
from nodes.support.engine import child, children, descendants, on, strings, vec, xy
from nodes.support.settings import SETTINGS

if TYPE_CHECKING:
    from nodes.main.Main import Main

WIDTH, HEIGHT = 1280, 720
SMALLEST_SHARE = 0.75
SHARE_OF_DESKTOP = 0.85
MARGIN = 8
# A window manager takes a moment to change the mode, and meanwhile reports the old one.
SECONDS_TO_CHANGE_MODE = 1.0


class Display:
    def __init__(self, shell: Main) -> None:
        self._shell, self._window = shell, shell.window
        self._scale = self._zoom = 1.0
        self._seconds_to_check = SECONDS_TO_CHANGE_MODE
        self._was_fullscreen = False
        self._floating = [tooltip_of(shell), shell.toast.panel]
        self._theme = cast(Theme, shell.get_theme())
        # The tooltip grows new rows as it needs them.
        on(self._floating[0].minimum_size_changed, lambda: self._enlarge_floating() if self._scale > 1 else None)
        self._behind = [child(shell, name, Control) for name in ("Backdrop", "Screens")]
        self._window.set_min_size(Vector2i.new3(int(WIDTH * SMALLEST_SHARE), int(HEIGHT * SMALLEST_SHARE)))
        if not shell.unattended:
            self._suit_desktop()

    def set_fullscreen(self, wanted: bool) -> None:
        self._seconds_to_check = SECONDS_TO_CHANGE_MODE
        if wanted != self._fullscreen:
            self._window.set_mode(Mode.MODE_FULLSCREEN if wanted else Mode.MODE_WINDOWED)

    def set_scale(self, scale: float) -> None:
        before, self._scale = self._scale, scale
        if max(scale, 1) != max(before, 1):
            self._theme = _with_larger_text(cast(Theme, self._shell.get_theme()), max(scale, 1))
            self._enlarge_floating()
        self._set_zoom(min(scale, self._room()))

    def tick(self, delta: float) -> None:
        if self._scale > 1 and abs((zoom := min(self._scale, self._room())) - self._zoom) > 0.005:
            self._set_zoom(zoom)
        self._seconds_to_check -= delta
        if self._seconds_to_check <= 0:
            self._seconds_to_check = SECONDS_TO_CHANGE_MODE
            # The desktop has its own ways in and out of fullscreen.
            if self._fullscreen != self._was_fullscreen:
                self._was_fullscreen = self._fullscreen
                SETTINGS.change(fullscreen=self._was_fullscreen)

    @property
    def _fullscreen(self) -> bool:
        return self._window.get_mode() in (Mode.MODE_FULLSCREEN, Mode.MODE_EXCLUSIVE_FULLSCREEN)

    def _enlarge_floating(self) -> None:
        scale = max(self._scale, 1.0)
        for root in self._floating:
            for part in descendants(root, Control):
                if (was := part.get_meta("enlarged", 1.0)) != scale:
                    part.set_meta("enlarged", scale)
                    width, height = xy(part.get_custom_minimum_size())
                    part.set_custom_minimum_size(vec(width * scale / was, height * scale / was))
                    if part is root or part.get_theme() is not None:
                        part.set_theme(self._theme)

    def _room(self) -> float:
        """How much the overlay on top could grow, about the window's centre."""
        screens = self._shell.screens
        if not screens.covered or screens.top is None:
            return 1.0
        across, down = (length * self._zoom / 2 for length in xy(self._window.get_visible_rect().size))
        room = self._scale
        for part in children(screens.top.node, Control):
            if part.is_visible():
                (x, y), (width, height) = xy(part.get_position()), xy(part.get_size())
                reach_x, reach_y = (
                    max(WIDTH / 2 - x, x + width - WIDTH / 2),
                    max(HEIGHT / 2 - y, y + height - HEIGHT / 2),
                )
                room = min(room, across / (reach_x + MARGIN), down / (reach_y + MARGIN))
        return max(room, 1.0)

    def _set_zoom(self, zoom: float) -> None:
        """Zooming the window keeps text sharp, which scaling a node would not. What lies behind keeps its size."""
        self._zoom = zoom
        self._window.set_content_scale_factor(zoom)
        for control in self._behind:
            control.set_pivot_offset_ratio(vec(0.5, 0.5))
            control.set_scale(vec(1 / max(zoom, 1), 1 / max(zoom, 1)))

    def _suit_desktop(self) -> None:
        """Opens at a size that suits the monitor, in steps that keep a cell a whole number of pixels."""
        size, desktop = (
            self._window.get_size(),
            DisplayServer.instance().screen_get_usable_rect(self._window.get_current_screen()).size,
        )
        quarters = int(4 * SHARE_OF_DESKTOP * min(desktop.x / WIDTH, desktop.y / HEIGHT))
        too_small = desktop.x < WIDTH or desktop.y < HEIGHT
        if (size.x, size.y) == (WIDTH, HEIGHT) and (quarters > 4 or too_small):
            quarters = max(quarters, int(4 * SMALLEST_SHARE))
            self._window.set_size(Vector2i.new3(WIDTH * quarters // 4, HEIGHT * quarters // 4))
            self._window.move_to_center()


def _with_larger_text(theme: Theme, scale: float) -> Theme:
    larger = cast(Theme, theme.duplicate())
    larger.set_default_font_size(round(theme.get_default_font_size() * scale))
    for kind in strings(theme.get_font_size_type_list()):
        for name in strings(theme.get_font_size_list(kind)):
            larger.set_font_size(name, kind, round(theme.get_font_size(name, kind) * scale))
    return larger
