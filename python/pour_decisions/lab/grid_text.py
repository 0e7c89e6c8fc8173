"""A beaker's cells as a save draws them: a legend and rows of letters."""

import string
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from pour_decisions.content.chemistry import Chemistry
from pour_decisions.content.documents import unknown
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.content.schema import fold
from pour_decisions.sand.grid import Cells

_LETTERS = ".#" + string.ascii_letters + string.digits


@dataclass(frozen=True, eq=False)
class Grid:
    """Read-only cells that name their materials, so that a save outlives a reordering of them."""

    cells: Cells
    chemistry: Chemistry

    def __post_init__(self) -> None:
        self.cells.flags.writeable = False

    @cached_property
    def counts(self) -> list[int]:
        """Cells of each material, by index."""
        counts: list[int] = np.bincount(self.cells.ravel(), minlength=len(self.chemistry.materials)).tolist()
        return counts

    @cached_property
    def drawing(self) -> dict[str, Any]:
        present = [index for index, count in enumerate(self.counts) if count]
        letters = self.cells.tobytes().translate(_LETTERS.encode().ljust(256)).decode()
        return {
            "legend": {_LETTERS[index]: self.chemistry.materials[index].id for index in present},
            "rows": [letters[start : start + WIDTH] for start in range(0, len(letters), WIDTH)],
        }

    @classmethod
    def from_drawing(cls, drawing: Any, chemistry: Chemistry) -> "Grid":
        match drawing:
            case {"legend": dict(legend), "rows": list(rows)}:
                pass
            case _:
                raise ValueError("a beaker needs a legend and rows")
        indices = {}
        for letter, name in legend.items():
            if not isinstance(name, str) or fold(name) not in chemistry.material_index:
                raise ValueError(unknown("material", str(name), chemistry.material_index))
            indices[letter] = chemistry.material_index[fold(name)]
        if len(rows) != HEIGHT:
            raise ValueError(f"a beaker has {HEIGHT} rows, not {len(rows)}")
        for number, row in enumerate(rows, start=1):
            if not isinstance(row, str) or len(row) != WIDTH:
                raise ValueError(f"row {number} of the beaker is not {WIDTH} letters long")
            if strangers := sorted(set(row) - indices.keys()):
                raise ValueError(f"row {number} of the beaker has '{strangers[0]}', which is not in the legend")
        return cls(np.array([[indices[letter] for letter in row] for row in rows], np.uint8), chemistry)
