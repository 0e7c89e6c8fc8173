"""Furnished beakers and pours that owe nothing to `data/` or the Lab, so the golden hashes outlast their tuning."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

import numpy as np

from pour_decisions.content.chemistry import Chemistry
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables

ItemT = TypeVar("ItemT")

WIDTH, HEIGHT = 96, 128
_POURS_A_ROUND = 4
_CUPS = ("glass", "glass", "wood", "wood", "ice", "metal", "stone", "wax")
_CONTENTS = ("water", "oil", "oil", "gunpowder", "sand", "salt", "acid", "lava", "coal", "soda", "seed", "sodium")
_POOLS = ("water", "water", "sand", "oil", "brine")
_VIALS = ("water", "fire", "sand", "oil", "lava", "acid", "fire", "water", "frost", "spark", "gunpowder", "salt")


class _Dice:
    """The same choices on every platform and with every version of numpy."""

    def __init__(self, seed: str) -> None:
        self._rolls = (_mix(f"{seed}/{turn}") for turn in count())

    def pick(self, items: Sequence[ItemT]) -> ItemT:
        return items[next(self._rolls) % len(items)]


def _mix(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=4).digest())


def furnished_beaker(chemistry: Chemistry, seed: int) -> Cells:
    """Seven cups of reagents at three heights, over a divided floor with two pools."""
    dice, index = _Dice(f"beaker {seed}"), chemistry.material_index
    cells = np.zeros((HEIGHT, WIDTH), np.uint8)
    for top, cups in ((30, 2), (58, 3), (86, 2)):
        for slot in range(cups):
            width, depth = dice.pick(range(18, 27)), dice.pick(range(10, 14))
            x = slot * WIDTH // cups + dice.pick(range(1, WIDTH // cups - width))
            y = top + dice.pick(range(8))
            cup = dice.pick(_CUPS)
            attackers = {name for reaction in chemistry.reactions_of(cup) for name in (reaction.a, reaction.b)}
            contents = dice.pick([name for name in _CONTENTS if name not in attackers])
            cells[y : y + depth, x : x + width] = index[cup]
            cells[y : y + depth - 2, x + 2 : x + width - 2] = index["air"]
            cells[y + 2 : y + depth - 2, x + 2 : x + width - 2] = index[contents]
    divider = dice.pick(range(30, 66))
    cells[-13:, :divider] = index[dice.pick(_POOLS)]
    cells[-12:, divider:] = index[dice.pick(_POOLS)]
    cells[-17:, divider : divider + 2] = index["glass"]
    return cells


def typical_pours(tables: Tables, rounds: int) -> Iterator[tuple[Cells, Stream]]:
    """Four pours a round of 160 to 240 cells, aimed anywhere, each into what the last one left."""
    index = tables.chemistry.material_index
    for seed in range(rounds):
        dice, cells = _Dice(f"pours {seed}"), furnished_beaker(tables.chemistry, seed)
        for _ in range(_POURS_A_ROUND):
            material, amount = index[dice.pick(_VIALS)], dice.pick(range(160, 241))
            stream = Stream(material, amount, dice.pick(range(4, WIDTH - 4)), dice.pick((0, 0, 0, -40, -20, 20, 40)))
            yield cells, stream
            simulation = Simulation(tables, cells, [stream])
            simulation.run()
            cells = simulation.cells
