"""A map at a glance, scaled to its box."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control

from nodes.circuit_menus.looks import tile_glyph
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, on, xy
from pour_decisions.circuit.content.maps import Map

if TYPE_CHECKING:
    from nodes.circuit_menus.MapTile import MapTile
    from nodes.circuit_menus.Stroke import Stroke

LARGEST_TILE = 56
FILL = 0.9


@gdclass
class MapPreview(Control):
    def _ready(self) -> None:
        self._map: Map | None = None
        self._tiles: Pool[MapTile] = Pool("circuit_menus/map_tile", child(self, "Tiles", Control))
        self._paths: Pool[Stroke] = Pool("circuit_menus/stroke", child(self, "Paths", Control))
        on(self.resized, self._lay_out)

    def present(self, board: Map) -> None:
        self._map = board
        self._lay_out()

    def _lay_out(self) -> None:
        if self._map is None:
            return
        tiles, (width, height) = self._map.tiles, xy(self.get_size())
        left, top = min(tile.x for tile in tiles), min(tile.y for tile in tiles)
        columns, rows = max(tile.x for tile in tiles) - left, max(tile.y for tile in tiles) - top
        side = self._largest_side(columns, rows)
        across, down = (width - side) / max(columns, 1), (height - side) / max(rows, 1)
        centres = [(side / 2 + (tile.x - left) * across, side / 2 + (tile.y - top) * down) for tile in tiles]
        ways = [(centres[tile.id], centres[onward]) for tile in tiles for onward in tile.next]
        for path, way in zip(self._paths.take(len(ways)), ways, strict=True):
            path.present(way, palette.UNLIT, 4.0)
        for view, tile in zip(self._tiles.take(len(tiles)), tiles, strict=True):
            view.present(tile_glyph(tile.element or tile.kind), tile.element is None, centres[tile.id], side)

    def _largest_side(self, columns: int, rows: int) -> float:
        """Two tiles clear each other if they do so across or down."""
        assert self._map is not None
        (width, height), tiles = xy(self.get_size()), self._map.tiles
        gaps = {(abs(one.x - other.x), abs(one.y - other.y)) for one in tiles for other in tiles[: one.id]}
        room = min(max(width * x / (columns + x or 1), height * y / (rows + y or 1)) for x, y in gaps)
        return round(min(room * FILL, LARGEST_TILE))
