"""Small pours that show off one reaction or one material in the codex."""

from dataclasses import dataclass, replace

import numpy as np

from pour_decisions.content.chemistry import WALL, Chemistry, Material, Reaction
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables

_AMOUNT = 700
_STREAM_WIDTH = 5
_ROWS, _COLUMNS = np.indices((HEIGHT, WIDTH))
_OFF_CENTRE = abs(_COLUMNS - WIDTH // 2)
_BALL = _OFF_CENTRE**2 + (_ROWS - 78) ** 2 < 27**2
_HEAP = _ROWS - _OFF_CENTRE > HEIGHT - 44
_DISH = (_ROWS + _OFF_CENTRE < 104) & (_ROWS >= 62) & (_OFF_CENTRE <= 34)
_DISH_WALL = (_ROWS + _OFF_CENTRE < 109) & (_ROWS >= 58) & (_OFF_CENTRE <= 37) & ~np.roll(_DISH, -4, axis=0) & ~_DISH
_CLOUD = _ROWS < 60


@dataclass(frozen=True)
class Exhibit:
    tables: Tables
    cells: Cells
    streams: tuple[Stream, ...]

    def start(self) -> Simulation:
        return Simulation(self.tables, self.cells, self.streams)


def reaction_exhibit(chemistry: Chemistry, reaction: Reaction) -> Exhibit:
    """One of the two is poured on the other, whichever way round reacts more. Nothing else reacts."""
    pair = chemistry.material(reaction.a), chemistry.material(reaction.b)
    tables = _tables(chemistry, (reaction,), lid=any(_is_lasting_gas(material) for material in pair))
    ways = [
        Exhibit(tables, _bed(chemistry, bed), (_stream(chemistry, poured),))
        for poured, bed in (pair, pair[::-1])
    ]

    def reactions(exhibit: Exhibit) -> int:
        trial = exhibit.start()
        trial.run()
        return trial.record().reactions.get(reaction.id, 0)

    natural = not pair[1].lifetime and reactions(ways[0]) >= _AMOUNT // 10
    return ways[0] if natural else max(ways, key=reactions)


def material_exhibit(chemistry: Chemistry, material: Material) -> Exhibit:
    """A solid stands still; anything else is poured over a ball."""
    tables = _tables(chemistry, (), lid=_is_lasting_gas(material))
    if material.phase == "solid":
        return Exhibit(tables, _bed(chemistry, material), ())
    return Exhibit(tables, (_BALL * WALL).astype(np.uint8), (_stream(chemistry, material, 2 * _AMOUNT),))


def _is_lasting_gas(material: Material) -> bool:
    return material.phase == "gas" and not material.lifetime


def _stream(chemistry: Chemistry, material: Material, amount: int = _AMOUNT) -> Stream:
    return Stream(chemistry.material_index[material.id], amount, WIDTH // 2, width=_STREAM_WIDTH)


def _bed(chemistry: Chemistry, material: Material) -> Cells:
    cells = np.zeros((HEIGHT, WIDTH), np.uint8)
    if material.phase == "liquid":
        cells[_DISH_WALL] = WALL
    shape = {"solid": _BALL, "powder": _HEAP, "liquid": _DISH}.get(material.phase, _CLOUD)
    cells[shape] = chemistry.material_index[material.id]
    return cells


def _tables(chemistry: Chemistry, reactions: tuple[Reaction, ...], *, lid: bool) -> Tables:
    physics = chemistry.physics.model_copy(update={"lid": lid})
    return Tables.build(replace(chemistry, reactions=reactions, physics=physics))
