"""Draws a beaker without the engine: textured cells, lit edges, and the glow of what is hot."""

from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter

from pour_decisions.content.chemistry import AIR, Chemistry, Material
from pour_decisions.sand.grid import Cells

Shades = NDArray[np.float32]

_SIDE = 512  # small grids are enlarged to about this many pixels
_TILE = 48
_GLOW_RADIUS = 4
_GLOW_STEP = 7  # glow comes in bands, which suit pixel art and compress well
_Y, _X = np.indices((_TILE, _TILE))


class Painter:
    def __init__(self, chemistry: Chemistry, shape: tuple[int, ...]) -> None:
        materials = chemistry.materials
        self.scale = max(1, _SIDE // max(shape))
        self.size = (shape[1] * self.scale, shape[0] * self.scale)
        colours = np.array([ImageColor.getrgb(material.colour) for material in materials], np.float32)
        self._tiles = np.stack([_tile(m, colour, colours[AIR]) for m, colour in zip(materials, colours, strict=True)])
        self._light = (colours * [[material.glow / 100] for material in materials]).astype(np.uint8)
        self._glows = np.array([material.glow > 0 for material in materials])
        self._has_edges = np.array([material.phase not in ("empty", "gas") for material in materials])
        self._flickers = self._glows & np.array([material.lifetime > 0 for material in materials])
        rows, columns = np.indices(shape)
        self._rows, self._columns = rows, columns % _TILE

    def draw(self, cells: Cells, beat: int = 0) -> Image.Image:
        """An RGB picture, `scale` pixels to a cell. Flames flicker from one `beat` to the next."""
        colours = self._tiles[cells, (self._rows + 5 * beat * self._flickers[cells]) % _TILE, self._columns]
        firm = self._has_edges[cells]
        change = cells[1:] != cells[:-1]
        tops, bottoms = change & firm[1:], change & firm[:-1]
        colours[:-1][bottoms] *= 0.82
        colours[1:][tops] = colours[1:][tops] * 1.1 + 26
        colours[1:, 1:][firm[:-1, :-1] & (cells[1:, 1:] == AIR)] *= 0.55
        if (glowing := self._glows[cells]).any():
            blurred = Image.fromarray(self._light[cells]).filter(ImageFilter.GaussianBlur(_GLOW_RADIUS))
            light = np.asarray(blurred, np.float32)
            strength = light.max(axis=2, keepdims=True)
            banded = 150 * strength / (strength + 60) // _GLOW_STEP * _GLOW_STEP
            banded[glowing] *= 0.15
            colours += light * (banded / np.maximum(strength, 1))
        picture = Image.fromarray(np.minimum(colours, 255).astype(np.uint8))
        return picture.resize(self.size, Image.Resampling.NEAREST)


def encode_png(cells: Cells, chemistry: Chemistry) -> bytes:
    file = BytesIO()
    Painter(chemistry, cells.shape).draw(cells).save(file, format="PNG")
    return file.getvalue()


def _tile(material: Material, colour: Shades, air: Shades) -> Shades:
    """A repeating square of the material, so that colour is not the only cue."""
    if material.phase == "gas" and material.glow:
        heat = (_speckle(2, 3) + _speckle(1, 1))[..., None]
        tile = np.select([heat < 3, heat < 5], [colour * (1, 0.45, 0.3), colour], (colour + 255) / 2)
    elif material.phase == "gas":
        tile = air + (colour - air) * (0.35 + 0.1 * _speckle(3, 2))[..., None]
    else:
        tile = colour * _shading(material)[..., None]
    return tile.astype(np.float32)


def _shading(material: Material) -> NDArray[np.float64]:
    shades: NDArray[np.float64]
    match material.id, material.phase:
        case _, "empty":
            shades = np.ones((_TILE, _TILE))
        case "wall", _:
            shades = 0.62 + 0.14 * ((_X + _Y) % 6 == 0)
        case "brick", _:
            shades = np.where((_Y % 3 == 0) | ((_X + _Y // 3 * 3) % 6 == 0), 0.6, 1.0)
        case "wood", _:
            shades = 0.76 + 0.2 * (_Y % 2) + 0.05 * _speckle(6, 1)
        case "ice" | "glass" | "fuse", _:
            shades = 0.86 + 0.35 * ((_X + _Y) % (3 if material.id == "fuse" else 6) == 0)
        case "metal", _:
            shades = np.where((_X % 6 == 0) & (_Y % 2 == 0), 0.6, 0.92)
        case _, "liquid":
            shades = 0.86 + (0.08 if material.glow else 0.03) * _speckle(4, 1 + bool(material.glow))
        case _, "powder":
            shades = 0.8 + 0.09 * _speckle(1, 1)
        case _:
            shades = 0.72 + 0.1 * _speckle(3, 2)
    return shades


def _speckle(wide: int, tall: int) -> NDArray[np.int64]:
    """0 to 3, scattered in patches of that size."""
    scatter: NDArray[np.int64] = (_X // wide * 7349 + _Y // tall * 1511 + 97) ** 2 // 1009 % 4
    return scatter
