"""Tiles and directions. x grows to the east and y to the south, both from 0."""

from collections.abc import Iterable

from pour_decisions.shrine.battle.kernel.units import SIZE

Tile = tuple[int, int]
Rows = tuple[str, ...]
"""One character a tile, the northern row first."""

MIDDLE = (SIZE // 2, SIZE // 2)


def on_field(tile: Tile) -> bool:
    return 0 <= tile[0] < SIZE and 0 <= tile[1] < SIZE


def beside(tile: Tile) -> list[Tile]:
    x, y = tile
    return list(filter(on_field, ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))))


def squared_distance(a: Tile, b: Tile) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def direction_of(tile: Tile, origin: Tile) -> str:
    """An exact diagonal counts as north or south."""
    east, south = tile[0] - origin[0], tile[1] - origin[1]
    if abs(east) > abs(south):
        return "east" if east > 0 else "west"
    return "south" if south > 0 else "north"


def square(x: int, y: int, size: int) -> list[Tile]:
    return [(x + across, y + down) for down in range(size) for across in range(size)]


def line(start: Tile, end: Tile) -> list[Tile]:
    """Each tile shares a side with the last, so a wall along it has no diagonal gap."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    tiles = [start]
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * down < (2 * abs(y - start[1]) + 1) * across:
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        tiles.append((x, y))
    return tiles


def outline(corner: Tile, opposite: Tile) -> list[Tile]:
    """The edge of a rectangle, clockwise from its north-western corner."""
    (west, east), (north, south) = sorted((corner[0], opposite[0])), sorted((corner[1], opposite[1]))
    corners = [(west, north), (east, north), (east, south), (west, south), (west, north)]
    return list(dict.fromkeys(tile for index in range(4) for tile in line(corners[index], corners[index + 1])))


def rewritten(rows: Rows, changes: Iterable[tuple[int, int, str]]) -> Rows:
    result = list(rows)
    for x, y, character in changes:
        result[y] = result[y][:x] + character + result[y][x + 1 :]
    return tuple(result)
