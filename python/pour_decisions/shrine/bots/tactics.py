"""The greedy bot's maiden: she goes to the wall that is pressed hardest, and mixes vials under the thickest crowd."""

import numpy as np
from numpy.typing import NDArray

from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.kernel.units import SIZE, TILE
from pour_decisions.shrine.battle.orders import GoTo, Throw
from pour_decisions.shrine.bots.castle import WALL_RING
from pour_decisions.shrine.geometry import Tile, direction_of, squared_distance

_WATCH = 11
_FUELS = ("gunpowder", "oil")
_SMALLEST_CROWD = 4
_CROWDS_IN_A_WAVE = 60
_STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class Tactics:
    def __init__(self, battle: Battle, home: Tile) -> None:
        self._battle, self._home = battle, home
        enemies = battle.enemies
        xs, ys = enemies["x"].astype(np.int64) // TILE, enemies["y"].astype(np.int64) // TILE
        near = (abs(xs - home[0]) <= _WATCH) & (abs(ys - home[1]) <= _WATCH)
        self.pressed = bool(near.any())
        counts = np.bincount(ys[near] * SIZE + xs[near], minlength=SIZE * SIZE).reshape(SIZE, SIZE)
        self._crowds = _within_a_tile(counts)

    def move(self) -> GoTo | None:
        maiden = self._battle.friends[0]
        if not self.pressed or maiden["health"] <= 0:
            return None
        east, south = _STEPS[direction_of(_peak(self._crowds), self._home)]
        reach = WALL_RING - 1
        # Beside the gate, which leaves the towers on the north and south walls their room.
        post = (self._home[0] + east * reach - south, self._home[1] + south * reach)
        here = (int(maiden["x"]) // TILE, int(maiden["y"]) // TILE)
        return GoTo(*post) if squared_distance(here, post) > 1 else None

    def throw(self) -> Throw | None:
        battle = self._battle
        if not self.pressed or len(battle.flights):
            return None
        left = {vial: count for vial, count in battle.vials.items() if count}
        fuel = self._crowds * self._covered(*_FUELS)
        if "fire" in left and fuel.max() >= _SMALLEST_CROWD:
            return Throw("fire", *_peak(fuel))
        x, y = _peak(self._crowds)
        wave = sum(spawn.count for spawn in battle.plan.spawns)
        if self._crowds[y, x] < _SMALLEST_CROWD + wave // _CROWDS_IN_A_WAVE or self._covered("fire")[y, x]:
            return None
        fuels = [vial for vial in _FUELS if vial in left]
        if self._covered("water")[y, x]:
            wishes = ["frost", "sand"]
        elif self._covered("sand")[y, x]:
            wishes = ["water"]
        else:
            wishes = [*fuels, "fire"] if "fire" in left else ["sand", "water", "frost"]
        return next((Throw(vial, x, y) for vial in wishes if vial in left), None)

    def _covered(self, *materials: str) -> NDArray[np.bool_]:
        index = self._battle.content.chemistry.material_index
        covered: NDArray[np.bool_] = np.logical_or.reduce([self._battle.materials == index[m] for m in materials])
        return covered


def _within_a_tile(counts: NDArray[np.int64]) -> NDArray[np.int64]:
    rows = counts.copy()
    rows[1:] += counts[:-1]
    rows[:-1] += counts[1:]
    both = rows.copy()
    both[:, 1:] += rows[:, :-1]
    both[:, :-1] += rows[:, 1:]
    return both


def _peak(values: NDArray[np.int64]) -> Tile:
    y, x = divmod(int(values.argmax()), SIZE)
    return x, y
