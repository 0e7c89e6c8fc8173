"""What moves by itself: fireflies, flames and steam over the ground, and the light of whatever glows there."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from nodes.shrine.picture import Picture
from nodes.shrine.stamps import faded, rgba
from nodes.support.looks import Pattern, pattern_of
from nodes.support.settings import SETTINGS
from pour_decisions.shrine.battle.kernel.units import SIZE

if TYPE_CHECKING:
    from nodes.shrine.FieldView import FieldView
    from pour_decisions.content.chemistry import Chemistry

_FIREFLIES = 90
_MOST_TILES = 160


class Ambience:
    def __init__(self, view: FieldView, chemistry: Chemistry) -> None:
        self._view = view
        self._seconds = 0.0
        self._flies = np.random.default_rng(0).random((4, _FIREFLIES), np.float32)
        patterns = np.array([pattern_of(material) for material in chemistry.materials])
        self._burning, self._misty = np.isin(patterns, (Pattern.FLAME, Pattern.EMBERS)), patterns == Pattern.GAS
        self._lights = np.array([rgba(each.colour, each.glow / 450) for each in chemistry.materials], np.float32)
        self._lively = self._burning | self._misty | (self._lights[:, 3] > 0)

    def picture(self, passed: float) -> Picture:
        settings, sheet = SETTINGS.now, self._view.sheet
        self._seconds += 0.0 if settings.reduced_motion else passed
        now, (home_x, home_y, phase, pace) = self._seconds, self._flies
        swing = now * (0.2 + 0.3 * pace) + phase * 40
        x, y = home_x * SIZE + 1.5 * np.sin(swing), home_y * SIZE + np.sin(swing * 1.7)
        picture = Picture(glows=[sheet.stamp("glow", x, y, 0.42, faded("#d8ff8a", np.maximum(np.sin(swing * 3), 0)))])
        materials = self._view.terrain.materials.ravel()
        tiles = np.flatnonzero(self._lively.take(materials))
        if len(tiles):
            tiles = tiles[:: len(tiles) // _MOST_TILES + 1]
            there, x, y = materials[tiles], tiles % SIZE + 0.5, tiles // SIZE + 0.5
            seen = self._view.land.seen(x, y)
            flicker = np.sin(tiles * 1.7 + now * (1.0 if settings.reduced_flashing else 11.0))
            flames = sheet.stamp("flame", x, seen + 0.3, 1.05 + 0.25 * flicker, turn=0.12 * flicker, depth=y)
            mist = sheet.stamp("glow", x + 0.2 * np.sin(tiles + now), seen - 0.4, 2.4, rgba("#c3d3e6", 0.3))
            picture.figures.append(flames[self._burning[there]])
            picture.signs.append(mist[self._misty[there]])
            picture.lamps.append(sheet.stamp("glow", x, seen, 5.0, self._lights[there]))
        return picture
