"""A drag that is not yet built: which tiles it means, and its ghost on the field."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from nodes.shrine import architecture
from nodes.shrine.land import Land, Tile
from nodes.shrine.outlook import works_of
from nodes.shrine.picture import Picture
from nodes.shrine.stamps import Sheet, rgba
from nodes.support import palette
from pour_decisions.shrine.content import DEMOLISH, GATE, LOWER, RAISE, REPAIR, SHRINE, TOWER
from pour_decisions.shrine.geometry import line, on_field, outline, square
from pour_decisions.shrine.state import Building

if TYPE_CHECKING:
    from pour_decisions.shrine.game import ShrineGame
    from pour_decisions.shrine.works import Quote

PLACED = (GATE, TOWER, SHRINE)
SWEPT = (REPAIR, DEMOLISH)
# A line that strays by less than one tile in this many is meant to be straight.
_STRAIGHT = 5


def tiles_of(game: ShrineGame, tool: str, start: Tile, end: Tile, *, boxed: bool) -> tuple[Tile, ...]:
    """In the order in which labour is spent."""
    if tool in PLACED:
        back = (game.content.buildings[tool].size - 1) // 2
        return ((end[0] - back, end[1] - back),)
    if tool in SWEPT:
        (west, east), (north, south) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        inside = (
            building.tile
            for building in (*game.state.buildings, *game.state.ruins)
            for size in (game.content.buildings[building.kind].size,)
            if west - size < building.x <= east and north - size < building.y <= south
            and (tool == DEMOLISH or building.damage or building in game.state.ruins)
        )  # fmt: skip
        return tuple(inside) or (end,)
    if boxed:
        return tuple(outline(start, end))
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    straightened = (
        start[0] if across * _STRAIGHT <= down else end[0],
        start[1] if down * _STRAIGHT <= across else end[1],
    )
    return tuple(line(start, straightened))


def ghost(sheet: Sheet, land: Land, game: ShrineGame, tool: str, quote: Quote) -> Picture:
    picture, blueprint = Picture(), game.content.buildings.get(tool)
    size = blueprint.size if blueprint else 1
    refused = [entry.tile for entry in quote.tiles if entry.reason]
    for tiles, code in ((quote.done, palette.MONEY if tool == DEMOLISH else palette.GOOD), (refused, palette.MULT)):
        x, seen = land.centres([tile for corner in tiles for tile in square(*corner, size) if on_field(tile)])
        (picture.signs if tool in SWEPT else picture.marks).append(sheet.stamp("plot", x, seen, 1.0, rgba(code, 0.9)))
        if tiles is refused or tool == DEMOLISH:
            picture.signs.append(sheet.stamp("cross", x, seen, 0.8, rgba(code)))
        elif tool in (RAISE, LOWER):
            turn = -np.pi / 2 if tool == RAISE else np.pi / 2
            picture.signs.append(sheet.stamp("chevron", x, seen, 0.55, rgba(code), turn=turn))
    if blueprint and quote.done:
        works = works_of(game, tuple(Building(tool, *tile) for tile in quote.done))
        picture.figures += architecture.buildings(sheet, land, works, (1.0, 1.2, 1.15, 0.7))
    return picture


def sweep(sheet: Sheet, land: Land, start: Tile, end: Tile) -> Picture:
    return Picture(marks=[sheet.stamp("dot", *land.centres(outline(start, end)), 0.2, rgba(palette.TEXT, 0.8))])
