"""Maps: one file each in data/circuit/maps/, named by its id."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from pour_decisions.circuit.content.elements import Element
from pour_decisions.content.documents import Document
from pour_decisions.content.schema import DataFile, Folded, Model
from pour_decisions.core.errors import InputError

START = 0
MAX_TILES = 100
MAX_COORDINATE = 30

TileKind = Literal["land", "checkpoint", "card_buy", "card_give", "magic_stone", "magic", "base"]
SPECIAL_TILES: tuple[TileKind, ...] = ("card_buy", "card_give", "magic_stone", "magic", "base")


class _TileEntry(Model):
    id: int = Field(description="Its place in the list, from 0. Tile 0 is the start.")
    kind: Annotated[TileKind, Folded]
    element: Element | None = Field(None, description="For a land, and only for a land.")
    x: int = Field(ge=0, le=MAX_COORDINATE, description="Its column, from the left.")
    y: int = Field(ge=0, le=MAX_COORDINATE, description="Its row, from the top.")
    next: tuple[int, ...] | None = Field(None, description="The ways on. By default the tile after it, or the start.")


class _MapFile(DataFile):
    tiles: tuple[_TileEntry, ...] = Field(min_length=2, max_length=MAX_TILES)


@dataclass(frozen=True, slots=True)
class Tile:
    id: int
    kind: TileKind
    element: Element | None
    """What a land starts as. `state.lands` has what it is now."""
    x: int
    y: int
    next: tuple[int, ...]
    """Movement is one way. More than one is a branch."""


@dataclass(frozen=True)
class Map:
    id: str
    tiles: tuple[Tile, ...]

    @cached_property
    def checkpoints(self) -> tuple[int, ...]:
        return tuple(tile.id for tile in self.tiles if tile.kind == "checkpoint")

    @cached_property
    def distances(self) -> tuple[dict[int, int], ...]:
        """`distances[a][b]` is the fewest steps from a to b."""
        return tuple(_distances(self.tiles, tile.id) for tile in self.tiles)

    def stops(self, start: int, steps: int) -> list[int]:
        """Every tile that a move of this length can end on."""
        ends = [start]
        for _ in range(steps):
            ends = sorted({onward for tile in ends for onward in self.tiles[tile].next})
        return ends


def load_map(path: Path) -> Map:
    """Raises InputError, with the line, for a map that cannot be played."""
    document = Document.read(path)
    entries = document.bind(_MapFile).tiles
    for problem in _tile_problems(document, entries):
        raise problem
    tiles = tuple(
        Tile(entry.id, entry.kind, entry.element, entry.x, entry.y, entry.next or ((entry.id + 1) % len(entries),))
        for entry in entries
    )
    board = Map(path.stem.lower(), tiles)
    for problem in _route_problems(document, board):
        raise problem
    return board


def _tile_problems(document: Document, entries: Sequence[_TileEntry]) -> Iterator[InputError]:
    places: dict[tuple[int, int], int] = {}
    for index, tile in enumerate(entries):
        causes = []
        if tile.id != index:
            causes.append(f"tiles are numbered in order from 0, so this one's id must be {index}, not {tile.id}")
        if tile.kind == "land" and not tile.element:
            causes.append(f"tile {index} is a land, so it needs an element (or neutral)")
        if tile.kind != "land" and tile.element:
            causes.append(f"tile {index} is a {tile.kind}, and only a land has an element")
        if (other := places.setdefault((tile.x, tile.y), index)) != index:
            causes.append(f"tile {index} is at x {tile.x}, y {tile.y}, on top of tile {other}")
        if tile.next == ():
            causes.append(f"tile {index} is a dead end: 'next' is empty")
        for place, onward in enumerate(tile.next or ()):
            if not 0 <= onward < len(entries):
                causes.append(f"tile {index} leads to tile {onward}, but the tiles are 0 to {len(entries) - 1}")
            elif onward == index:
                causes.append(f"tile {index} leads to itself")
            elif onward in (tile.next or ())[:place]:
                causes.append(f"tile {index} leads to tile {onward} twice")
        yield from (document.problem(cause, "tiles", index) for cause in causes)


def _route_problems(document: Document, board: Map) -> Iterator[InputError]:
    if board.tiles[START].kind != "checkpoint":
        yield document.problem("tile 0 is the start, so it must be a checkpoint", "tiles", START)
    if not any(tile.kind == "land" for tile in board.tiles):
        yield document.problem("the map has no land", "tiles")
    for tile in board.tiles:
        if tile.id not in board.distances[START]:
            yield document.problem(f"tile {tile.id} cannot be reached from the start", "tiles", tile.id)
        if START not in board.distances[tile.id]:
            yield document.problem(f"no way leads from tile {tile.id} back to the start", "tiles", tile.id)


def _distances(tiles: Sequence[Tile], start: int) -> dict[int, int]:
    steps, queue = {start: 0}, [start]
    for tile in queue:
        for onward in tiles[tile].next:
            if onward not in steps:
                steps[onward] = steps[tile] + 1
                queue.append(onward)
    return steps
