"""Packs assets/sprites into one texture, so that a whole layer of the field is one draw call.

A sprite's foot is the centre of its picture, and a tile is 32 units of its SVG.
"""

from typing import cast

import numpy as np
from py4godot.classes.AtlasTexture import AtlasTexture
from py4godot.classes.core import Rect2, Vector2i
from py4godot.classes.Image import Format, Image
from py4godot.classes.ImageTexture import ImageTexture
from py4godot.classes.ResourceLoader import ResourceLoader
from py4godot.classes.Texture2D import Texture2D

from nodes.shrine.stamps import Sheet
from nodes.support.engine import counted, strings, vec

FOLDER = "res://assets/sprites"
PIXELS_PER_TILE = 96
# A MultiMesh's custom data is half floats, which count exactly up to this.
WIDTH, HEIGHT = 2048, 1024
# Keeps neighbours out of each other's smaller mipmaps.
GAP = 8
# Solid to their edges, so that they stretch and join without a seam.
_INSET = {"block": 8}


def portrait(name: str) -> Texture2D:
    """One sprite without its empty border, for a menu."""
    whole = _load(name if ResourceLoader.instance().exists(f"{FOLDER}/{name}.svg") else "imp")
    used = cast(Image, whole.get_image()).get_used_rect()
    picture = counted(AtlasTexture)
    picture.set_atlas(whole)
    picture.set_region(Rect2.new3(vec(used.position.x, used.position.y), vec(used.size.x, used.size.y)))
    return picture


def pack() -> tuple[Texture2D, Sheet]:
    names = sorted(entry.removesuffix(".svg") for entry in strings(ResourceLoader.instance().list_directory(FOLDER)))
    images = {name: cast(Image, _load(name).get_image()) for name in names}
    used = {name: image.get_used_rect() for name, image in images.items()}
    names.sort(key=lambda name: -used[name].size.y)
    atlas = cast(Image, Image.create_empty(WIDTH, HEIGHT, False, Format.FORMAT_RGBA8))
    table = np.zeros((len(names), 8), np.float32)
    x = y = GAP
    shelf = 0
    for row, name in zip(table, names, strict=True):
        image, box = images[name], used[name]
        width, height = box.size.x, box.size.y
        if x + width + GAP > WIDTH:
            x, y, shelf = GAP, y + shelf + GAP, 0
        if y + height > HEIGHT:
            raise ValueError(f"the sprite '{name}' does not fit in the atlas")
        atlas.blit_rect(image, box, Vector2i.new3(x, y))
        left, top = box.position.x - image.get_width() / 2, box.position.y - image.get_height() / 2
        inset = _INSET.get(name, 0)
        row[:4] = np.array((left, top, width, height)) / PIXELS_PER_TILE
        row[4:] = x + inset, y + inset, width - 2 * inset, height - 2 * inset
        x, shelf = x + width + GAP, max(shelf, height)
    atlas.generate_mipmaps()
    return cast(Texture2D, ImageTexture.create_from_image(atlas)), Sheet(names, table)


def _load(name: str) -> Texture2D:
    return cast(Texture2D, ResourceLoader.instance().load(f"{FOLDER}/{name}.svg"))
