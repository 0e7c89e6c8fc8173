"""An invasion's pour: its beaker, its run on the Lab's stepper, and the strike that its reactions add."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from pour_decisions.circuit.content.beakers import BAY_SYMBOLS, BAYS, SCALE
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.content.rules import PourRules
from pour_decisions.circuit.state import Bay, CircuitState
from pour_decisions.content.drawings import EMPTY, paint, rows_of
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.core.randomness import RandomStream
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.playback import ScenePour
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.record import Record
from pour_decisions.sand.scene import Scene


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
        return np.hstack([_bay_cells(self.content, bay, self.level) for bay in self.bays])

    @property
    def mouths(self) -> list[int]:
        """The column above the middle of each lid's gap."""
        row = rows_of(self.content.beakers.lids[self.level - 1].grid)[-1]
        middle, width = (row.index(EMPTY) + row.rindex(EMPTY) + 1) * SCALE // 2, BAY_SYMBOLS * SCALE
        columns = aim_columns(self.content.rules.pour)
        mouths = (n * width + (width - 1 - middle if bay.mirrored else middle) for n, bay in enumerate(self.bays))
        return [min(max(x, columns[0]), columns[-1]) for x in mouths]

    def stream(self, x: int, angle: int) -> Stream:
        rules = self.content.rules.pour
        return Stream(self.content.chemistry.material_index[self.material], rules.amount, x, angle, rules.width)

    def start(self, x: int, angle: int) -> ScenePour:
        scene = Scene(self.cells, (self.stream(x, angle),), self.content.rules.pour.max_ticks)
        return ScenePour(scene, self.content.tables)

    def best_mouth(self) -> int:
        """The auto-aim: straight down into whichever cup gives most. A person may find better."""
        rules = self.content.rules.pour
        return max(self.mouths, key=lambda x: bonus_of(rules, run_to_rest(self, x, 0)).strike)


@lru_cache(maxsize=4096)
def run_to_rest(invasion: Invasion, x: int, angle: int) -> Record:
    pour = invasion.start(x, angle)
    pour.run()
    return pour.record()


def bonus_of(rules: PourRules, record: Record, percent: int = 100) -> PourBonus:
    families = {entry.family: rules.per_doubling * entry.count.bit_length() for entry in record.families}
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


@lru_cache(maxsize=512)
def _bay_cells(content: CircuitContent, bay: Bay, level: int) -> Cells:
    rows = rows_of(content.beakers.lids[level - 1].grid) + rows_of(content.cups[bay.cup].grid)
    symbols = np.array([list(row.encode("ascii")) for row in rows], np.uint8).repeat(SCALE, 0).repeat(SCALE, 1)
    cells = np.pad(paint(symbols, content.beakers.legend, content.chemistry), ((HEIGHT - len(symbols), 0), (0, 0)))
    return cells[:, ::-1] if bay.mirrored else cells
