"""What stands on the field besides the castle: the forest round it, plants, the town, the shrine's approach, nests."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nodes.shrine.land import MARGIN, Land, Tile, scatter
from nodes.shrine.picture import LAMPLIGHT, MENACE, SPIRIT, Picture
from nodes.shrine.stamps import Sheet, rgba
from pour_decisions.shrine.battle.kernel.units import SIZE

Mask = NDArray[np.bool_]

_FOREST = ("pine",) * 7 + ("bamboo", "maple", "cherry")
_GROVE = ("pine", "pine", "pine", "cherry", "bamboo", "maple", "pine", "cherry")
_UNDERGROWTH = ("reeds", "reeds", "rock", "lilies")
_Y, _X = np.mgrid[:SIZE, :SIZE]
_APPROACH = 4


class NestLook(NamedTuple):
    tile: Tile
    sprite: str
    """`nest`, `nest_asleep` or `nest_sealed`."""


def within(tiles: Sequence[Tile], radius: float) -> Mask:
    near = np.zeros((SIZE, SIZE), bool)
    for x, y in tiles:
        near |= (_X - x) ** 2 + (_Y - y) ** 2 <= radius**2
    return near


def marked(tiles: Sequence[Tile]) -> Mask:
    mask = np.zeros((SIZE, SIZE), bool)
    columns, rows = np.array(tiles, np.intp).reshape(-1, 2).T
    mask[rows, columns] = True
    return mask


def widened(mask: Mask) -> Mask:
    edged = np.pad(mask, 1)
    rows = edged[:-2] | edged[1:-1] | edged[2:]
    return rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]


def forest(sheet: Sheet, land: Land) -> Picture:
    """It marks where the field ends."""
    rows, columns = np.mgrid[1 - MARGIN : SIZE + MARGIN, 1 - MARGIN : SIZE + MARGIN - 1]
    # Those to the south stand back, or they would hide the last row.
    outside = (columns < 0) | (columns >= SIZE) | (rows < 0) | (rows > SIZE)
    planted = outside & (scatter(columns, rows, 1) < 0.55)
    return _planted(sheet, land, columns[planted], rows[planted], _FOREST, 1.15)


def plants(sheet: Sheet, land: Land, taken: Mask, shrine: Tile, salt: int) -> Picture:
    """They are no obstacle. They make way for anything else, and no tree stands where it would hide the fighting."""
    grove = scatter(_X // 5, (_Y + _X // 5 * 2) // 4, salt)
    chance = scatter(_X, _Y, salt + 1)
    level = np.logical_and.reduce([land.heights == np.roll(land.heights, 1, axis) for axis in (0, 1)])
    wild = level & ~widened(widened(taken))
    trees = wild & ~within([shrine], 13) & (chance < np.where(grove > 0.8, 0.36, 0.004))
    blossom = wild & within([shrine], 9) & (chance > 0.95)
    low = ~taken & ~trees & (np.abs(chance - 0.5) < 0.03)
    parts = (
        _planted(sheet, land, _X[trees], _Y[trees], _GROVE, 0.85),
        _planted(sheet, land, _X[blossom], _Y[blossom], ("cherry",), 0.95),
        _planted(sheet, land, _X[low], _Y[low], _UNDERGROWTH, 0.85),
    )
    return Picture(figures=[stamps for part in parts for stamps in part.figures])


def town(sheet: Sheet, land: Land, houses: Sequence[Tile]) -> Picture:
    x, seen = land.centres(houses)
    columns, rows = np.array(houses, np.intp).reshape(-1, 2).T
    sprites = sheet.numbers(("house_0", "house_1", "house_2"))[(scatter(columns, rows, 4) * 3).astype(np.intp)]
    return Picture(
        figures=[sheet.stamp(sprites, x, seen, 0.95, depth=rows + 0.5)],
        lamps=[sheet.stamp("glow", x, seen + 0.3, 3.6, rgba(LAMPLIGHT, 0.2))],
    )


def precinct(shrine: Tile, size: int) -> Mask:
    """The gravel round the shrine, and the path to its south."""
    (x, y), paved = shrine, np.zeros((SIZE, SIZE), bool)
    paved[max(y - size // 2, 0) : y + size // 2 + 2, max(x - size // 2 - 1, 0) : x + size // 2 + 2] = True
    paved[y : y + size // 2 + _APPROACH + 1, x] = True
    return paved


def forecourt(shrine: Tile, size: int) -> list[Tile]:
    """Where a house would stand under the torii, or against it or a lantern."""
    (x, y), half = shrine, size // 2
    return [(x + across, y + down) for across in range(-2, 3) for down in range(-half - 1, half + _APPROACH + 1)]


def approach(sheet: Sheet, land: Land, shrine: Tile, size: int, taken: Mask) -> Picture:
    picture, front = Picture(), shrine[1] + size // 2
    for sprite, across, down in (("torii", 0, _APPROACH - 1), ("stone_lantern", -2, 1), ("stone_lantern", 2, 1)):
        column, row = shrine[0] + across, front + down
        if 0 <= column < SIZE and row < SIZE and not taken[row, column]:
            x, seen = land.centre((column, row))
            picture.figures.append(sheet.stamp(sprite, x, seen + 0.2, 1.1, depth=row + 0.7))
            if across:
                picture.lamps.append(sheet.stamp("glow", x, seen, 4.0, rgba(LAMPLIGHT, 0.3)))
                picture.glows.append(sheet.stamp("glow", x, seen - 0.35, 1.3, rgba(LAMPLIGHT, 0.4)))
    return picture


def nests(sheet: Sheet, land: Land, looks: Sequence[NestLook]) -> Picture:
    picture = Picture()
    for tile, sprite in looks:
        x, seen = land.centre(tile)
        picture.figures.append(sheet.stamp(sprite, x, seen, depth=tile[1] - 0.2))
        if sprite != "nest_asleep":
            code, width = (MENACE, 12.0) if sprite == "nest" else (SPIRIT, 5.0)
            picture.lamps.append(sheet.stamp("glow", x, seen, width, rgba(code, 0.45)))
            picture.glows.append(sheet.stamp("glow", x, seen, width / 3, rgba(code, 0.25)))
    return picture


def _planted(
    sheet: Sheet, land: Land, columns: NDArray[Any], rows: NDArray[Any], kinds: Sequence[str], size: float
) -> Picture:
    x, y = columns + 0.2 + 0.6 * scatter(columns, rows, 5), rows + 0.3 + 0.6 * scatter(columns, rows, 6)
    sprites = sheet.numbers(kinds)[(scatter(columns, rows, 7) * len(kinds)).astype(np.intp)]
    sizes = size * (0.8 + 0.45 * scatter(columns, rows, 8))
    return Picture(figures=[sheet.stamp(sprites, x, land.seen(x, y), sizes, depth=y)])
