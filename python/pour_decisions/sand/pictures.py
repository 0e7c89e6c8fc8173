"""PNG and GIF pictures of a beaker, for scenes and bug reports."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageColor

from pour_decisions.content.chemistry import Chemistry
from pour_decisions.core.errors import InputError
from pour_decisions.sand.grid import Cells

_SIDE = 512  # small grids are enlarged to about this many pixels
_GRAIN = (100, 94, 88, 106)  # percent brightness; four shades of 64 materials fill one palette
_FRAME_MS = 30
_LAST_FRAME_MS = 1500


def draw(cells: Cells, chemistry: Chemistry, scale: int | None = None) -> Image.Image:
    """A palette image, `scale` pixels to a cell."""
    height, width = cells.shape
    y, x = np.indices(cells.shape)
    grain = ((x * 73 + y * 151) ** 2 // 37 % len(_GRAIN)).astype(np.uint8)
    image = Image.fromarray(cells * len(_GRAIN) + grain)
    image.putpalette(
        [
            min(255, channel * (shade if material.phase in ("powder", "solid") else 100) // 100)
            for material in chemistry.materials
            for shade in _GRAIN
            for channel in ImageColor.getrgb(material.colour)
        ]
    )
    scale = scale or max(1, _SIDE // max(width, height))
    return image.resize((width * scale, height * scale), Image.Resampling.NEAREST)


def save_png(cells: Cells, chemistry: Chemistry, path: Path) -> None:
    _save(draw(cells, chemistry).convert("RGB"), path, format="PNG")


def save_gif(frames: Sequence[Cells], chemistry: Chemistry, path: Path) -> None:
    """Loops, pausing on the last frame."""
    first, *rest = (draw(frame, chemistry) for frame in frames)
    durations = [_FRAME_MS] * len(rest) + [_LAST_FRAME_MS]
    _save(first, path, format="GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=False)


def _save(image: Image.Image, path: Path, **options: Any) -> None:
    try:
        image.save(path, **options)
    except OSError as error:
        raise InputError(f"cannot write the picture: {error.strerror or error}", path) from error
