"""An invasion's pour: its beaker, its run on the Lab's stepper, and the strike that its reactions add."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from pour_decisions.circuit.content.beakers import BAY_SYMBOLS, BAYS, MAX_ROWS, SCALE
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.content.rules import PourRules
from pour_decisions.circuit.state import Bay, CircuitState
from pour_decisions.content.chemistry import AIR, WALL
from pour_decisions.content.drawings import EMPTY, paint, rows_of
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.core.randomness import RandomStream
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.playback import ScenePour
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.record import Record
from pour_decisions.sand.scene import Scene
from pour_decisions.sand.simulation import Simulation

# The cups stand on the floor of a grid of the Lab's size, so that the Lab's views can show them.
_BAY_WIDTH = BAY_SYMBOLS * SCALE
_DIVIDER = 2  # narrower than a stream, which it therefore splits
_THICKNESS = (WIDTH - BAYS * _BAY_WIDTH - (BAYS - 1) * _DIVIDER) // 2
_LEFT_EDGES = tuple(_THICKNESS + bay * (_BAY_WIDTH + _DIVIDER) for bay in range(BAYS))
_RIM = HEIGHT - _THICKNESS - (MAX_ROWS + 1) * SCALE


@dataclass(frozen=True, slots=True)
class PourBonus:
    families: dict[str, int]
    """The strike from each family, in order of first occurrence."""
    chain: int
    """The strike from the longest chain."""
    percent: int
    """What abilities make of the capped sum."""
    cap: int
    """The most that `strike` could be."""
    strike: int


@dataclass(frozen=True, slots=True)
class Invasion:
    """All that a pour depends on, bar its aim."""

    content: CircuitContent
    bays: tuple[Bay, ...]
    level: int
    material: str

    @classmethod
    def of(cls, content: CircuitContent, state: CircuitState) -> "Invasion":
        battle = state.current_battle
        return cls(content, battle.bays, state.lands[battle.tile].level, content.creatures[battle.creature].material)

    @property
    def cells(self) -> Cells:
        """The furnished beaker: HEIGHT rows of WIDTH material indices, top row first."""
        cells = np.zeros((HEIGHT, WIDTH), np.uint8)
        cells[_RIM:] = WALL
        lid = _drawn(self.content, self.content.beakers.lids[self.level - 1].grid)
        for left, bay in zip(_LEFT_EDGES, self.bays, strict=True):
            cup = _settled(self.content, self.content.cups[bay.cup].grid)
            inside = cells[:-_THICKNESS, left : left + _BAY_WIDTH][:, :: -1 if bay.mirrored else 1]
            inside[:] = AIR
            inside[_RIM + SCALE - len(lid) : _RIM + SCALE], inside[-len(cup) :] = lid, cup
        return cells

    @property
    def mouths(self) -> list[int]:
        """The column above the middle of each lid's gap."""
        row = rows_of(self.content.beakers.lids[self.level - 1].grid)[-1]
        middle = (row.index(EMPTY) + row.rindex(EMPTY) + 1) * SCALE // 2
        columns, places = aim_columns(self.content.rules.pour), zip(_LEFT_EDGES, self.bays, strict=True)
        mouths = (left + (_BAY_WIDTH - 1 - middle if bay.mirrored else middle) for left, bay in places)
        return [min(max(x, columns[0]), columns[-1]) for x in mouths]

    def stream(self, x: int, angle: int) -> Stream:
        rules = self.content.rules.pour
        return Stream(self.content.chemistry.material_index[self.material], rules.amount, x, angle, rules.width)

    def start(self, x: int, angle: int) -> ScenePour:
        scene = Scene(self.cells, (self.stream(x, angle),), self.content.rules.pour.max_ticks)
        return ScenePour(scene, self.content.tables)

    def best_mouth(self) -> int:
        """The auto-aim: straight down into whichever cup gives most. Splitting the stream may give more."""
        rules = self.content.rules.pour
        return max(self.mouths, key=lambda x: bonus_of(rules, run_to_rest(self, x, 0)).strike)


@lru_cache(maxsize=4096)
def run_to_rest(invasion: Invasion, x: int, angle: int) -> Record:
    pour = invasion.start(x, angle)
    pour.run()
    return pour.record()


def family_bonus(rules: PourRules, cells: int) -> int:
    return rules.per_doubling * cells.bit_length()


def bonus_of(rules: PourRules, record: Record, percent: int = 100) -> PourBonus:
    families = {entry.family: family_bonus(rules, entry.count) for entry in record.families}
    chain = rules.per_link * max(record.depth - 1, 0)
    strike = min(sum(families.values()) + chain, rules.cap) * percent // 100
    return PourBonus(families, chain, percent, rules.cap * percent // 100, strike)


def furnish(content: CircuitContent, element: str, stream: RandomStream) -> tuple[Bay, ...]:
    cups = stream.shuffled(cup.id for cup in content.beakers.cups if cup.element == element)
    return tuple(Bay(cup, stream.chance(50)) for cup in cups[:BAYS])


def aim_columns(rules: PourRules) -> range:
    return range(rules.margin, WIDTH - rules.margin)


def aim_angles(rules: PourRules) -> range:
    widest = rules.max_angle // rules.angle_step * rules.angle_step
    return range(-widest, widest + 1, rules.angle_step)


@lru_cache(maxsize=128)
def _drawn(content: CircuitContent, grid: str) -> Cells:
    symbols = np.array([list(row.encode("ascii")) for row in rows_of(grid)], np.uint8)
    return paint(symbols.repeat(SCALE, 0).repeat(SCALE, 1), content.beakers.legend, content.chemistry)


@lru_cache(maxsize=128)
def _settled(content: CircuitContent, grid: str) -> Cells:
    """A heap is drawn in steps, and would slump as the pour began."""
    simulation = Simulation(content.tables, _drawn(content, grid))
    simulation.run()
    return simulation.cells
