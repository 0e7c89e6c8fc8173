"""What an invasion's beaker is made of: cups of the land's element, side by side, under lids of its level."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator, Field

from pour_decisions.circuit.content.elements import ELEMENTS, NEUTRAL, Element
from pour_decisions.circuit.content.rules import MAX_LEVEL
from pour_decisions.content.chemistry import Chemistry
from pour_decisions.content.documents import Document, repeated_ids, unknown
from pour_decisions.content.drawings import EMPTY, Drawing, rows_of
from pour_decisions.content.schema import DataFile, Id, Model, fold_keys
from pour_decisions.core.errors import InputError

BAYS = 4
BAY_SYMBOLS = 7
MAX_ROWS = 16
SCALE = 3
"""Cells to a symbol's side."""


class Cup(Model):
    id: Id
    element: Element
    grid: Drawing


class Lid(Model):
    grid: Drawing


class Beakers(DataFile):
    legend: Annotated[dict[str, Id], BeforeValidator(fold_keys)]
    lids: tuple[Lid, ...] = Field(min_length=MAX_LEVEL, max_length=MAX_LEVEL, description="One for each level.")
    cups: tuple[Cup, ...]


def beaker_problems(document: Document, beakers: Beakers, chemistry: Chemistry) -> Iterator[InputError]:
    yield from repeated_ids(document, "cups", beakers.cups)
    for symbol, material in beakers.legend.items():
        if len(symbol) != 1 or not symbol.isascii():
            yield document.problem(f"a legend key must be one ASCII character, not {symbol[:20]!r}", "legend", symbol)
        if material not in chemistry.material_index:
            yield document.problem(unknown("material", material, chemistry.material_index), "legend", symbol)
    for key, grids in (("lids", [lid.grid for lid in beakers.lids]), ("cups", [cup.grid for cup in beakers.cups])):
        for index, rows in enumerate(map(rows_of, grids)):
            if not 0 < len(rows) <= MAX_ROWS or any(len(row) != BAY_SYMBOLS for row in rows):
                cause = f"a grid is {BAY_SYMBOLS} symbols wide in every row, and 1 to {MAX_ROWS} rows high"
                yield document.problem(cause, key, index, "grid")
            elif strangers := sorted(set("".join(rows)) - {EMPTY, *beakers.legend}):
                yield document.problem(f"the character {strangers[0]!r} is not in the legend", key, index, "grid")
            elif key == "lids" and EMPTY not in rows[-1]:
                yield document.problem("a lid needs a gap in its last row", key, index, "grid")
    for element in (*ELEMENTS, NEUTRAL):
        if sum(cup.element == element for cup in beakers.cups) < BAYS:
            yield document.problem(f"a beaker holds {BAYS} cups, and {element} has fewer", "cups")
