"""The whole field at two pixels a tile. Pressing on it moves the camera."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.InputEventMouse import InputEventMouse
from py4godot.classes.TextureRect import TextureRect
from py4godot.enums.enums import MouseButtonMask

from nodes.shrine.land import Point
from nodes.shrine.stamps import rgba
from nodes.support.engine import ByteTexture, child, on, vec, xy
from pour_decisions.shrine.battle.kernel.units import MAX_HEIGHT, SIZE, TILE

if TYPE_CHECKING:
    from nodes.shrine.lens import Lens
    from nodes.shrine.terrain import Terrain
    from pour_decisions.content.chemistry import Chemistry
    from pour_decisions.shrine.battle.battle import Battle

PIXELS = 2
_SIDE = SIZE * PIXELS


def _packed(colours: Any) -> NDArray[np.uint32]:
    """Four bytes as one number, which numpy copies far faster."""
    return np.frombuffer((np.array(colours) * 255).astype(np.uint8).tobytes(), np.uint32)


_HEIGHTS = _packed(np.linspace(rgba("#111d26"), rgba("#5d7466"), MAX_HEIGHT + 1))
WALL, SHRINE, HOUSE, NEST, ASLEEP, _ENEMY, _FRIEND, _MAIDEN = _packed(
    [rgba(code) for code in ("#c9d2e6", "#ffd27a", "#a8844c", "#ff4d79", "#6b5a8a", "#ff5f6d", "#4db4ff", "#ffffff")]
)


class Minimap:
    def __init__(self, screen: Control, chemistry: Chemistry, look_at: Callable[[Point], None]) -> None:
        self._map, self._window = child(screen, "Map", TextureRect), child(screen, "Window", Control)
        self._texture = ByteTexture(_SIDE, _SIDE, channels=4)
        self._map.set_texture(self._texture.texture)
        self._scale = self._map.get_custom_minimum_size().x / SIZE
        self._materials = _packed([np.array(rgba(each.colour)) * (0.7, 0.7, 0.7, 1) for each in chemistry.materials])
        self._look_at = look_at
        on(self._map.gui_input, self._pressed)

    def draw(self, terrain: Terrain, landmarks: NDArray[np.uint32], battle: Battle | None) -> None:
        """`landmarks` has one of this module's colours for each tile, or 0."""
        ground = np.where(terrain.materials, self._materials[terrain.materials], _HEIGHTS[terrain.land.heights])
        pixels = np.where(landmarks, landmarks, ground).repeat(PIXELS, 0).repeat(PIXELS, 1)
        if battle is not None:
            friends = battle.friends[battle.friends["health"] > 0]
            for units, colour in ((friends, _FRIEND), (battle.enemies, _ENEMY)):
                pixels[_pixel(units["y"]), _pixel(units["x"])] = colour
            x, y = (int(_pixel(battle.friends[axis][0])) for axis in "xy")
            pixels[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2] = _MAIDEN
        self._texture.upload(pixels.tobytes())

    def frame(self, lens: Lens) -> None:
        (left, top), (width, height) = lens.to_field((0, 0)), lens.window
        self._window.set_position(vec(left * self._scale, top * self._scale))
        self._window.set_size(vec(width / lens.zoom * self._scale, height / lens.zoom * self._scale))

    def _pressed(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouse) and event.get_button_mask() & MouseButtonMask.MOUSE_BUTTON_MASK_LEFT:
            x, y = xy(event.get_position())
            self._look_at((x / self._scale, y / self._scale))


def _pixel(positions: Any) -> Any:
    return np.clip(positions * PIXELS // TILE, 0, _SIDE - 1)
