"""The beaker shapes, and the pieces that they are furnished with."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from pour_decisions.content.chemistry import Chemistry
from pour_decisions.content.documents import Document, Location, repeated_ids, unknown
from pour_decisions.content.drawings import EMPTY, SCALE, Drawing, Parts, enlarge, numbered_rows, rows_of, widen
from pour_decisions.content.layout_lint import restless_rows
from pour_decisions.content.schema import DataFile, Folded, Id, Model, by_id, fold_keys
from pour_decisions.core.errors import InputError
from pour_decisions.core.paths import default_data_dir

WIDTH = 96
HEIGHT = 128
HEADROOM = 16
"""Rows at the top that are left free for the stream."""
FLOOR_HEIGHT = 20
"""Rows at the bottom that belong to floor pieces."""

Archetype = Annotated[
    Literal["fire", "blast", "tide", "frost", "acid", "storm", "garden", "earth", "chain", "bench"], Folded
]


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _symbols_only(parts: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    for symbol in parts:
        if len(symbol) != 1 or not "!" <= symbol <= "~" or symbol == EMPTY:
            raise ValueError(f"'{symbol[:40]}' cannot name a part; use one ASCII character other than '{EMPTY}'")
    return parts


_Choices = Annotated[tuple[Id, ...], Field(min_length=1, max_length=16), BeforeValidator(_listed)]
_Parts = Annotated[dict[str, _Choices], BeforeValidator(fold_keys), AfterValidator(_symbols_only)]


class Drawn(Model):
    id: Id
    grid: Drawing = Field(description="One symbol for every 2 x 2 cells; a dot is air.")
    parts: _Parts = Field({}, description="For each symbol, the materials that it may be made of.")
    variants: tuple[_Parts, ...] = Field((), max_length=16, description="Further parts that only go together.")

    @cached_property
    def rows(self) -> tuple[str, ...]:
        return rows_of(self.grid)

    @cached_property
    def recipes(self) -> tuple[Parts, ...]:
        """The complete parts of each variant."""
        return tuple(self.parts | variant for variant in self.variants or ({},))


class Piece(Drawn):
    ante: int = Field(1, ge=1, description="The first ante in which it appears.")
    mount: Annotated[Literal["air", "side", "floor"], Folded] = Field(
        "air", description="It hangs freely, has its left edge on a wall, or stands on the floor."
    )
    level: Annotated[Literal["any", "low", "high"], Folded] = Field(
        "any", description="The half of the beaker where it mostly hangs."
    )
    staple: bool = Field(False, description="One such piece hangs near the top of every beaker that has room.")
    weight: int = Field(10, ge=1, le=1000, description="How often it is drawn.")
    stretch: int = Field(0, ge=0, le=WIDTH, description="Cells by which its middle may be widened.")
    outlet: int | None = Field(None, ge=0, description="The drawn column that spills; by default the middle one.")

    @property
    def width(self) -> int:
        return len(self.rows[0]) * SCALE

    @property
    def height(self) -> int:
        return len(self.rows) * SCALE


class Beaker(Drawn):
    """Its grid is the bottom of the beaker: the whole width, or the left half of a symmetric one."""

    archetype: Archetype
    pick_when: str = Field(min_length=1)
    pieces: int = Field(ge=0, le=24, description="How many pieces hang in it, besides those on the floor.")
    favours: tuple[Id, ...] = Field((), description="Pieces that are drawn more often.")
    excludes: tuple[Id, ...] = Field((), description="Pieces that never appear.")
    stocks: tuple[Id, ...] = Field((), description="Materials that parts are more often made of.")

    @cached_property
    def rows(self) -> tuple[str, ...]:
        return tuple(row if len(row) * SCALE == WIDTH else row + row[::-1] for row in rows_of(self.grid))


class Bays(Model):
    """The upright strips of a beaker. A material that no palette names may be used in any of them."""

    count: int = Field(1, ge=1, le=4, description="How many stand side by side, each with a different palette.")
    palettes: tuple[tuple[Id, ...], ...] = Field((), max_length=50, description="Reagents that go together.")
    extras: tuple[Annotated[int, Field(ge=0)], ...] = Field(
        (0,), min_length=1, description="Reagents of other palettes that a bay also gets, by ante; the last holds on."
    )


@dataclass(frozen=True)
class Layouts:
    pieces: tuple[Piece, ...]
    beakers: tuple[Beaker, ...]
    bays: Bays = field(default_factory=Bays)

    def beaker(self, beaker_id: str) -> Beaker:
        beakers = by_id(self.beakers)
        if beaker_id not in beakers:
            raise InputError(unknown("beaker", beaker_id, beakers))
        return beakers[beaker_id]


class _PiecesFile(DataFile):
    bays: Bays = Bays()
    pieces: tuple[Piece, ...] = Field(min_length=1, max_length=200)


class _BeakersFile(DataFile):
    beakers: tuple[Beaker, ...] = Field(min_length=1, max_length=50)


def read_layouts(data_dir: Path, chemistry: Chemistry) -> tuple[Layouts, list[InputError]]:
    """The layouts and every lint problem in them. A malformed file raises."""
    pieces = Document.read(data_dir / "pieces.yaml")
    beakers = Document.read(data_dir / "beakers.yaml")
    furniture = pieces.bind(_PiecesFile)
    layouts = Layouts(furniture.pieces, beakers.bind(_BeakersFile).beakers, furniture.bays)
    for error in _malformed_bays(layouts.bays, chemistry, pieces):
        raise error
    for error in _malformed_pieces(layouts, chemistry, pieces):
        raise error
    for error in _malformed_beakers(layouts, chemistry, beakers):
        raise error
    return layouts, [*_lint_pieces(layouts, chemistry, pieces), *_lint_beakers(layouts, chemistry, beakers)]


def drawn_beaker_problems(drawn: Drawn, chemistry: Chemistry, document: Document, at: Location) -> list[InputError]:
    """The lint problems of a beaker that is drawn with all its contents. A malformed one raises."""
    for error in chain(_malformed_drawing(drawn, chemistry, document, at), _misfits(drawn, document, at)):
        raise error
    return list(_lint_drawing(drawn, chemistry, document, at))


def load_layouts(chemistry: Chemistry, data_dir: Path | None = None) -> Layouts:
    layouts, problems = read_layouts(data_dir or default_data_dir(), chemistry)
    if problems:
        raise problems[0]
    return layouts


def _row_problem(document: Document, at: Location, drawn: Drawn, row: int, cause: str) -> InputError:
    line = document.line(*at, "grid")
    # Only a literal block keeps each row on a line of its own.
    if "|" in document.text.split("\n")[line - 1].partition(":")[2].partition("#")[0]:
        line += 1 + list(numbered_rows(drawn.grid))[row][0]
    return InputError(f"{drawn.id}: {cause}", document.path, line)


def _malformed_drawing(drawn: Drawn, chemistry: Chemistry, document: Document, at: Location) -> Iterator[InputError]:
    rows = rows_of(drawn.grid)
    if not rows:
        yield document.problem(f"{drawn.id}: the grid is empty", *at, "grid")
    widths = [len(row) for row in rows]
    usual = max(dict.fromkeys(widths), key=widths.count, default=0)
    for number, row in enumerate(rows):
        if len(row) != usual:
            cause = f"the grid is ragged: this row has {len(row)} symbols and the others have {usual}"
            yield _row_problem(document, at, drawn, number, cause)
        for symbol in dict.fromkeys(row.replace(EMPTY, "")):
            if any(symbol not in recipe for recipe in drawn.recipes):
                yield _row_problem(document, at, drawn, number, f"no part says what '{symbol}' is made of")
    places: list[tuple[Location, Parts]] = [(("parts",), drawn.parts)]
    places += [(("variants", index), variant) for index, variant in enumerate(drawn.variants)]
    for place, parts in places:
        for symbol, names in parts.items():
            for index, name in enumerate(names):
                if name not in chemistry.material_index:
                    cause = unknown("material", name, chemistry.material_index)
                    yield document.problem(cause, *at, *place, symbol, index)


def _malformed_bays(bays: Bays, chemistry: Chemistry, document: Document) -> Iterator[InputError]:
    if 0 < len(bays.palettes) < bays.count:
        yield document.problem(f"{bays.count} bays need at least {bays.count} palettes", "bays", "palettes")
    for index, palette in enumerate(bays.palettes):
        for position, name in enumerate(palette):
            if name not in chemistry.material_index:
                cause = unknown("material", name, chemistry.material_index)
                yield document.problem(cause, "bays", "palettes", index, position)


def _malformed_pieces(layouts: Layouts, chemistry: Chemistry, document: Document) -> Iterator[InputError]:
    yield from repeated_ids(document, "pieces", layouts.pieces)
    for index, piece in enumerate(layouts.pieces):
        at = ("pieces", index)
        yield from _malformed_drawing(piece, chemistry, document, at)
        tallest = FLOOR_HEIGHT if piece.mount == "floor" else HEIGHT - HEADROOM - FLOOR_HEIGHT
        if piece.width + piece.stretch > WIDTH or piece.height > tallest:
            size = f"{piece.width + piece.stretch} x {piece.height}"
            yield document.problem(f"{piece.id}: {size} cells is over the limit of {WIDTH} x {tallest}", *at, "grid")
        if piece.outlet is not None and piece.outlet >= len(piece.rows[0]):
            yield document.problem(f"{piece.id}: the grid has no column {piece.outlet}", *at, "outlet")


def _malformed_beakers(layouts: Layouts, chemistry: Chemistry, document: Document) -> Iterator[InputError]:
    yield from repeated_ids(document, "beakers", layouts.beakers)
    pieces = list(by_id(layouts.pieces))
    references = (
        ("favours", "piece", pieces),
        ("excludes", "piece", pieces),
        ("stocks", "material", list(chemistry.material_index)),
    )
    for index, beaker in enumerate(layouts.beakers):
        at = ("beakers", index)
        yield from _malformed_drawing(beaker, chemistry, document, at)
        yield from _misfits(beaker, document, at)
        for key, kind, known in references:
            for position, name in enumerate(getattr(beaker, key)):
                if name not in known:
                    yield document.problem(unknown(kind, name, known), *at, key, position)


def _misfits(beaker: Drawn, document: Document, at: Location) -> Iterator[InputError]:
    whole, tallest = WIDTH // SCALE, (HEIGHT - HEADROOM) // SCALE
    if len(beaker.rows[0]) != whole or len(rows_of(beaker.grid)[0]) not in (whole, whole // 2):
        cause = f"a row has {len(rows_of(beaker.grid)[0])} symbols; draw {whole}"
        half = f", or {whole // 2} for the left half" if isinstance(beaker, Beaker) else ""
        yield _row_problem(document, at, beaker, 0, cause + half)
    if len(beaker.rows) > tallest:
        yield _row_problem(document, at, beaker, 0, f"{len(beaker.rows)} rows is over the limit of {tallest}")


def _lint_drawing(drawn: Drawn, chemistry: Chemistry, document: Document, at: Location) -> Iterator[InputError]:
    faults: dict[str, int] = {}
    for recipe in drawn.recipes:
        symbols = enlarge(drawn.rows, recipe, chemistry)
        if isinstance(drawn, Piece) and drawn.stretch:
            symbols = widen(symbols, 1)
        faults = restless_rows(symbols, recipe, chemistry, enclosed=not isinstance(drawn, Piece)) | faults
    for cause, row in faults.items():
        yield _row_problem(document, at, drawn, row, cause)
    for symbol in sorted({symbol for recipe in drawn.recipes for symbol in recipe} - set("".join(drawn.rows))):
        yield document.problem(f"{drawn.id}: the part '{symbol}' is not in the grid", *at, "parts", symbol)


def _lint_pieces(layouts: Layouts, chemistry: Chemistry, document: Document) -> Iterator[InputError]:
    for index, piece in enumerate(layouts.pieces):
        yield from _lint_drawing(piece, chemistry, document, ("pieces", index))


def _lint_beakers(layouts: Layouts, chemistry: Chemistry, document: Document) -> Iterator[InputError]:
    for index, beaker in enumerate(layouts.beakers):
        at = ("beakers", index)
        yield from _lint_drawing(beaker, chemistry, document, at)
        if not any(p.ante == 1 and p.mount == "air" and p.id not in beaker.excludes for p in layouts.pieces):
            yield document.problem(f"{beaker.id}: no piece can hang in it in ante 1", *at, "excludes")
