"""Pictures drawn as text, and the cells that they stand for."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, PlainSerializer

from pour_decisions.content.chemistry import Chemistry

EMPTY = "."
SCALE = 2

Parts = Mapping[str, Sequence[str]]
Symbols = NDArray[np.uint8]

_FIRMNESS = {"solid": 2, "powder": 1}


def numbered_rows(grid: str) -> Iterator[tuple[int, str]]:
    """Each row with its offset in lines. Blank lines, outer spaces and letter case do not matter."""
    for offset, line in enumerate(grid.split("\n")):
        if row := line.strip().lower():
            yield offset, row


def rows_of(grid: str) -> tuple[str, ...]:
    return tuple(row for _, row in numbered_rows(grid))


def _tidied(grid: str) -> str:
    return "".join(f"{row}\n" for row in rows_of(grid))


Drawing = Annotated[str, Field(max_length=20_000), PlainSerializer(_tidied)]
"""It is hashed tidied, so an editor's stray spaces leave replays valid."""


def enlarge(rows: tuple[str, ...], parts: Parts, chemistry: Chemistry) -> Symbols:
    """The character code of every cell: SCALE x SCALE to a symbol, with staircases smoothed into slopes."""
    firmness = tuple(
        (symbol, min(_FIRMNESS.get(chemistry.material(name).phase, 0) for name in names))
        for symbol, names in parts.items()
    )
    return _enlarge(rows, firmness)


@lru_cache(maxsize=512)
def _enlarge(rows: tuple[str, ...], firmness: tuple[tuple[str, int], ...]) -> Symbols:
    drawn = np.array([list(row.encode("ascii")) for row in rows], np.uint8)
    rank = np.zeros(128, np.uint8)
    for symbol, value in firmness:
        rank[ord(symbol)] = value
    around = np.pad(drawn, 1, mode="edge")
    cells = np.empty((drawn.shape[0] * SCALE, drawn.shape[1] * SCALE), np.uint8)
    # A corner between two firmer neighbours is filled in, so a diagonal wall is sealed and a powder slides on it.
    for y, vertical in enumerate((around[:-2, 1:-1], around[2:, 1:-1])):
        for x, horizontal in enumerate((around[1:-1, :-2], around[1:-1, 2:])):
            softer = np.where(rank[horizontal] < rank[vertical], horizontal, vertical)
            cells[y::SCALE, x::SCALE] = np.where(rank[softer] > rank[drawn], softer, drawn)
    cells.flags.writeable = False
    return cells


def widen(symbols: Symbols, extra: int) -> Symbols:
    """Repeats the middle column `extra` more times."""
    repeats = np.ones(symbols.shape[1], np.intp)
    repeats[symbols.shape[1] // 2] += extra
    return np.repeat(symbols, repeats, axis=1)


def paint(symbols: Symbols, materials: Mapping[str, str], chemistry: Chemistry) -> NDArray[np.uint8]:
    """Material indices, given one material for each symbol."""
    palette = np.zeros(128, np.uint8)
    for symbol, name in materials.items():
        palette[ord(symbol)] = chemistry.material_index[name]
    return palette[symbols]
