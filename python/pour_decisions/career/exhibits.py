"""Small pours that show off one reaction or one material in the codex."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from pour_decisions.content.chemistry import AIR, WALL, Chemistry, Material, Reaction
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables

LIVELY = 60
"""Cells that must react for an exhibit to be worth watching."""

_AMOUNT = 700
_STREAM_WIDTH = 5
_PUFFS = 6
_PUFF_DEPTH = 7

_ROWS, _COLUMNS = np.indices((HEIGHT, WIDTH))
_OFF_CENTRE = abs(_COLUMNS - WIDTH // 2)
_BALL = _OFF_CENTRE**2 + (_ROWS - 74) ** 2 < 27**2
_HEAP = _ROWS - _OFF_CENTRE > HEIGHT - 44
_POOL = _ROWS >= HEIGHT - 36
_CLOUD = _ROWS < 60


@dataclass(frozen=True)
class Exhibit:
    tables: Tables
    cells: Cells
    streams: tuple[Stream, ...] = ()
    puffed: int | None = None
    """A material that appears all around what is there, several times over, because it is too fleeting to pour."""

    def stages(self) -> Iterator[Simulation]:
        """Play each to its end before asking for the next."""
        cells = self.cells
        for _ in range(1 if self.puffed is None else _PUFFS):
            stage = Simulation(
                self.tables, cells if self.puffed is None else _wrapped(cells, self.puffed), self.streams
            )
            yield stage
            cells = stage.cells

    def reacted(self) -> int:
        total = 0
        for stage in self.stages():
            stage.run()
            total += sum(stage.record().reactions.values())
        return total


def reaction_exhibit(chemistry: Chemistry, reaction: Reaction) -> Exhibit:
    """The first way of bringing the two together that is lively, or else the liveliest. Nothing else reacts."""
    pair = chemistry.material(reaction.a), chemistry.material(reaction.b)
    tables = _tables(chemistry, (reaction,), lid=any(map(_is_lasting_gas, pair)))
    ways = []
    for added, bed in (pair, pair[::-1]):
        index, cells = chemistry.material_index[added.id], _bed(chemistry, bed)
        poured, puffed = Exhibit(tables, cells, (_stream(index, _AMOUNT),)), Exhibit(tables, cells, puffed=index)
        ways += [poured, puffed] if added.lifetime else [poured]
    return next((way for way in ways if way.reacted() >= LIVELY), None) or max(ways, key=Exhibit.reacted)


def material_exhibit(chemistry: Chemistry, material: Material) -> Exhibit:
    """A solid stands still; anything else is poured over a ball."""
    tables = _tables(chemistry, (), lid=_is_lasting_gas(material))
    if material.phase == "solid":
        return Exhibit(tables, _bed(chemistry, material))
    stream = _stream(chemistry.material_index[material.id], 2 * _AMOUNT)
    return Exhibit(tables, (_BALL * WALL).astype(np.uint8), (stream,))


def _is_lasting_gas(material: Material) -> bool:
    return material.phase == "gas" and not material.lifetime


def _stream(material: int, amount: int) -> Stream:
    return Stream(material, amount, WIDTH // 2, width=_STREAM_WIDTH)


def _bed(chemistry: Chemistry, material: Material) -> Cells:
    shape = {"solid": _BALL, "powder": _HEAP, "liquid": _POOL}.get(material.phase, _CLOUD)
    return (shape * chemistry.material_index[material.id]).astype(np.uint8)


def _wrapped(cells: Cells, material: int) -> Cells:
    near = cells != AIR
    for _ in range(_PUFF_DEPTH):
        padded = np.pad(near, 1)
        near = near | padded[2:, 1:-1] | padded[:-2, 1:-1] | padded[1:-1, 2:] | padded[1:-1, :-2]
    return np.where(near & (cells == AIR), material, cells).astype(np.uint8)


def _tables(chemistry: Chemistry, reactions: tuple[Reaction, ...], *, lid: bool) -> Tables:
    physics = chemistry.physics.model_copy(update={"lid": lid})
    return Tables.build(replace(chemistry, reactions=reactions, physics=physics))
