"""Draws buildings: walls that join their neighbours, gates that face their wall, and the harm that each has taken."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nodes.shrine.land import Land
from nodes.shrine.picture import LAMPLIGHT, Picture
from nodes.shrine.stamps import SHEAR, WHITE, Numbers, Rgba, Sheet, Stamps, rgba
from nodes.support import palette
from pour_decisions.shrine.battle.kernel.units import SIZE, BuildingKind

Mask = NDArray[np.bool_]

CRACKED_BELOW = 0.7
FAILING_BELOW = 0.35
_POST_EVERY = 4
# For each kind: how far above its middle its health bar hangs, and the width of its lamplight, both by its scale.
_BAR_HEIGHTS = np.array((0.85, 1.2, 2.5, 3.0, 0.6))
_LIGHT_WIDTHS = np.array((0.0, 5.5, 9.0, 21.0, 0.0))


class Works(NamedTuple):
    """Buildings, by column. `x` and `y` are north-west tiles, and a `share` of health of 0 is a ruin."""

    kind: NDArray[Any]
    x: NDArray[Any]
    y: NDArray[Any]
    size: NDArray[Any]
    share: NDArray[Any]

    def where(self, chosen: NDArray[Any]) -> "Works":
        return Works(*(column[chosen] for column in self))

    def cover(self) -> NDArray[np.bool_]:
        covered = np.zeros((SIZE, SIZE), bool)
        covered[self.y, self.x] = True
        for _, x, y, size, _ in zip(*self.where(self.size > 1), strict=True):
            covered[y : y + size, x : x + size] = True
        return covered

    def middles(self, land: Land) -> tuple[NDArray[Any], NDArray[Any]]:
        x = self.x + self.size / 2
        return x, land.seen(x, self.y + self.size / 2)

    def scales(self) -> NDArray[Any]:
        """The tower is drawn for two tiles, and the shrine for three."""
        towers = np.where(self.kind == BuildingKind.TOWER, tower_scale(self.size), self.size)
        return np.where(self.kind == BuildingKind.SHRINE, self.size / 3, towers)


def tower_scale(size: Numbers) -> Numbers:
    return 0.4 + 0.3 * size


def buildings(sheet: Sheet, land: Land, works: Works, tint: Rgba = WHITE) -> list[Stamps]:
    standing = works.where(works.share > 0)
    solid, thin = (standing.where(standing.kind <= last).cover() for last in (BuildingKind.TOWER, BuildingKind.GATE))
    across, down = _joints(solid, thin), _joints(solid.T, thin.T).T
    column, row, kind = standing.x, standing.y, standing.kind
    east, west, south, north = across[row, column], across[row, column - 1], down[row, column], down[row - 1, column]
    upright = north & south & ~(east & west)
    straight = (east & west & ~north & ~south) | (north & south & ~east & ~west)
    names = np.array(("wall_post", "gate", "tower", "shrine", "trap", "gate_down"))
    sprites = sheet.numbers(names)[np.where((kind == BuildingKind.GATE) & upright, len(names) - 1, kind)]
    shown = (kind != BuildingKind.WALL) | ~straight | ((column + row) % _POST_EVERY == 0)
    x, seen = standing.middles(land)
    depth = standing.y + standing.size / 2 + np.where(kind == BuildingKind.WALL, 0.02, 0.52)
    bodies = sheet.stamp(sprites, x, seen, standing.scales(), tint, depth=depth)[shown]
    return [*_spans(sheet, land, across, down, tint), bodies]


def castle(sheet: Sheet, land: Land, works: Works) -> Picture:
    picture = Picture(figures=buildings(sheet, land, works))
    x, seen = works.middles(land)
    scale, front = works.scales(), works.y + works.size / 2 + 0.55
    ruined = (works.share <= 0) & (works.kind != BuildingKind.TRAP)
    picture.figures.append(sheet.stamp("rubble", x, seen, works.size * 1.0, depth=works.y)[ruined])
    for below, side in ((CRACKED_BELOW, 1), (FAILING_BELOW, -1)):
        cracks = sheet.stamp("cracks", x - 0.15 * side * works.size, seen, scale, wide=scale * side, depth=front)
        picture.figures.append(cracks[(works.share > 0) & (works.share < below)])
    widths = _LIGHT_WIDTHS[works.kind] * scale * (works.share > 0)
    picture.lamps.append(sheet.stamp("glow", x, seen + 0.4, widths, rgba(LAMPLIGHT, 0.42))[widths > 0])
    picture.glows.append(sheet.stamp("glow", x, seen - 0.2, widths / 3.5, rgba(LAMPLIGHT, 0.13))[widths > 0])
    return picture


def health_bars(sheet: Sheet, land: Land, works: Works) -> list[Stamps]:
    hurt = works.where((works.share > 0) & (works.share < 1))
    if not len(hurt.x):
        return []
    x, seen = hurt.middles(land)
    y, width, failing = seen - _BAR_HEIGHTS[hurt.kind] * hurt.scales(), hurt.size * 0.75, hurt.share < FAILING_BELOW
    groups = ((failing, palette.MULT), (~failing, palette.MONEY))
    return [sheet.bars(x[group], y[group], width[group], hurt.share[group], code) for group, code in groups]


def _joints(solid: Mask, thin: Mask) -> Mask:
    """Which tiles join their eastern neighbour. Two walls that run side by side get no rungs between them."""
    joined = np.zeros((SIZE + 2, SIZE + 2), bool)
    joined[1:-1, 1:-2] = solid[:, :-1] & solid[:, 1:]
    rung = joined[:-2, 1:-1] & joined[2:, 1:-1] & ~(joined[1:-1, :-2] & joined[1:-1, 2:])
    return joined[1:-1, 1:-1] & (thin | np.roll(thin, -1, axis=1)) & ~rung


def _spans(sheet: Sheet, land: Land, eastward: Mask, southward: Mask, tint: Rgba) -> list[Stamps]:
    """A length of wall from each tile's middle to its neighbour's, sloping with the ground."""
    rows, columns = np.nonzero(eastward)
    x, y = columns + 0.5, rows + 0.5
    seen = land.seen(x, y)
    across = sheet.stamp("wall_across", x - 0.01, seen, 1.0, tint, wide=1.03, depth=y)
    across[:, SHEAR] = land.seen(x + 1, y) - seen
    rows, columns = np.nonzero(southward)
    x, y = columns + 0.5, rows + 0.5
    seen = land.seen(x, y)
    length = np.maximum(land.seen(x, y + 1) - seen, 0.3)
    return [across, sheet.stamp("wall_down", x, seen + (length - 1) / 2, length, tint, wide=1.0, depth=y + 0.5)]
