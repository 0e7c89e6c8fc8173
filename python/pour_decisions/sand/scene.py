"""Reads beaker scenes: a drawn grid and some pours, for the sandbox, designers, tests and bug reports."""

import re
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
from pydantic import Field

from pour_decisions.content.chemistry import AIR, MAX_TICKS, Chemistry
from pour_decisions.content.documents import Document, unknown
from pour_decisions.content.schema import DataFile, Id, Model, fold
from pour_decisions.core.errors import InputError
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.pour import DEFAULT_WIDTH, MAX_ANGLE, Stream
from pour_decisions.sand.strokes import Stroke

MAX_SIDE = 1024
MAX_POURS = 1000
MAX_STROKES = 5000
MAX_BRUSH = 64
_BLOCK_HEADER = re.compile(r"(?:^|\s)([|>])[-+1-9]{0,2}\s*(?:\s#.*)?$")


class _Pour(Model):
    material: Id
    amount: int = Field(ge=1, le=MAX_SIDE * MAX_SIDE, description="Cells.")
    x: int = Field(description="The stream's centre column, from 0.")
    angle: int = Field(0, ge=-MAX_ANGLE, le=MAX_ANGLE, description="Degrees, positive to the right.")
    width: int = Field(DEFAULT_WIDTH, ge=1, le=MAX_SIDE, description="The stream's width in cells.")


class _Stroke(Model):
    tick: int = Field(ge=0, description="Ticks since the scene began.")
    material: Id
    at: tuple[int, int]
    to: tuple[int, int] | None = None
    size: int = Field(1, ge=1, le=MAX_BRUSH, description="The brush's width in cells.")


class _SceneFile(DataFile):
    legend: dict[str, Id]
    grid: str
    pours: tuple[_Pour, ...] | None = Field(None, max_length=MAX_POURS)
    max_ticks: int | None = Field(None, ge=1, le=MAX_TICKS, description="The cap for each pour.")
    strokes: tuple[_Stroke, ...] | None = Field(None, max_length=MAX_STROKES)


@dataclass(frozen=True, eq=False)
class Scene:
    cells: Cells
    pours: tuple[Stream, ...] = ()
    max_ticks: int | None = None
    strokes: tuple[Stroke, ...] = ()  # in order of tick


def load_scene(path: Path, chemistry: Chemistry) -> Scene:
    document = Document.read(path)
    file = document.bind(_SceneFile)
    cells = _read_grid(document, file.grid, _read_legend(document, file.legend, chemistry))
    pours = (_read_pour(document, n, pour, cells.shape[1], chemistry) for n, pour in enumerate(file.pours or ()))
    strokes = (_read_stroke(document, n, stroke, cells, chemistry) for n, stroke in enumerate(file.strokes or ()))
    return Scene(cells, tuple(pours), file.max_ticks, tuple(sorted(strokes, key=lambda stroke: stroke.tick)))


def _read_legend(document: Document, legend: dict[str, str], chemistry: Chemistry) -> dict[str, int]:
    for symbol, name in legend.items():
        if len(symbol) != 1:
            raise document.problem(f"a legend key must be one character, not {symbol[:20]!r}", "legend", symbol)
        if name not in chemistry.material_index:
            raise document.problem(unknown("material", name, chemistry.material_index), "legend", symbol)
    return {symbol: chemistry.material_index[name] for symbol, name in legend.items()}


def _read_pour(document: Document, number: int, pour: _Pour, width: int, chemistry: Chemistry) -> Stream:
    material = _read_material(document, pour.material, chemistry, "pours", number)
    if material == AIR:
        raise document.problem("air cannot be poured", "pours", number, "material")
    if not 0 <= pour.x < width:
        cause = f"x is {pour.x}, outside the grid, whose columns are 0 to {width - 1}"
        raise document.problem(cause, "pours", number, "x")
    return Stream(material, pour.amount, pour.x, pour.angle, pour.width)


def _read_stroke(document: Document, number: int, stroke: _Stroke, cells: Cells, chemistry: Chemistry) -> Stroke:
    material = _read_material(document, stroke.material, chemistry, "strokes", number)
    height, width = cells.shape
    end = stroke.to or stroke.at
    for key, (x, y) in (("at", stroke.at), ("to", end)):
        if not (0 <= x < width and 0 <= y < height):
            cause = f"[{x}, {y}] is outside the grid, which runs from [0, 0] to [{width - 1}, {height - 1}]"
            raise document.problem(cause, "strokes", number, key)
    return Stroke(material, stroke.at, end, stroke.size, stroke.tick)


def _read_material(document: Document, name: str, chemistry: Chemistry, key: str, number: int) -> int:
    if name not in chemistry.material_index:
        raise document.problem(unknown("material", name, chemistry.material_index), key, number, "material")
    return chemistry.material_index[name]


def _read_grid(document: Document, text: str, legend: dict[str, int]) -> Cells:
    rows = _numbered_rows(document, text, spaces_count=" " in legend)
    if not rows:
        raise document.problem("the grid is empty", "grid")
    if len(rows) > MAX_SIDE:
        cause = f"the grid has more rows than the size limit of {MAX_SIDE}"
        raise InputError(cause, document.path, rows[MAX_SIDE][0])
    width = len(rows[0][1])
    cells = np.empty((len(rows), min(width, MAX_SIDE)), np.uint8)
    translation = {ord(symbol): material for symbol, material in legend.items()}
    for y, (line, row) in enumerate(rows):
        if len(row) > MAX_SIDE:
            cause = f"the grid has {len(row)} columns, over the size limit of {MAX_SIDE}"
        elif strangers := set(row) - legend.keys():
            column = min(map(row.index, strangers))
            cause = f"the character {row[column]!r} in column {column} of the grid is not in the legend"
        elif len(row) != width:
            cause = f"ragged grid: this row has {len(row)} cells and the first has {width}"
        else:
            cells[y] = np.frombuffer(row.translate(translation).encode("latin-1"), np.uint8)
            continue
        raise InputError(cause, document.path, line)
    return cells


def _numbered_rows(document: Document, text: str, spaces_count: bool) -> list[tuple[int, str]]:
    """The grid's rows with their lines in the file, less blank lines and the spaces that editors leave behind."""
    key_line = document.line("grid")
    first, step = key_line, 0  # the rows of a quoted grid have no lines of their own
    for number, source in enumerate(document.text.split("\n")[key_line - 1 :], key_line):
        if header := _BLOCK_HEADER.search(source):
            if header[1] == ">" and " " in text.strip():
                raise InputError("write 'grid: |'; 'grid: >' joins the rows into one", document.path, number)
            first, step = number + 1, 1
            break
        if fold(source.partition("#")[0]).strip("\"': ") not in ("", "grid"):
            break
    rows = text.split("\n") if spaces_count else map(str.rstrip, text.split("\n"))
    return list(islice(((first + step * y, row) for y, row in enumerate(rows) if row), MAX_SIDE + 1))
