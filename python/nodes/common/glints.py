"""Finds where cells reacted between two pictures of the beaker, so that each one can flash. It decides no rule."""

from collections.abc import Collection

import numpy as np

from pour_decisions.content.chemistry import AIR, MAX_MATERIALS, Chemistry
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.sand.grid import Cells

NO_GLINTS = bytes(WIDTH * HEIGHT)
BRIGHTEST = 15
_TICKS_A_SHADE = 2
_NEIGHBOURS = np.array([[-1], [1], [-WIDTH], [WIDTH]])


class Glints:
    def __init__(self, chemistry: Chemistry) -> None:
        self._reactions = chemistry.reactions
        # By what a cell was, what it touched and what it became: the reaction's index, counting from 1.
        self._signs = np.zeros((MAX_MATERIALS,) * 3, np.int16)
        index = chemistry.material_index
        for number, each in enumerate(chemistry.reactions, start=1):
            sides = [(each.a, each.b, each.a_becomes), (each.b, each.a, each.b_becomes)]
            changed = [side for side in sides if side[0] != side[2]]
            # A cell that turns to air may only have moved, so that is the last resort.
            for was, touched, became in [side for side in changed if index[side[2]] != AIR] or changed:
                self._signs[index[was], index[touched], index[became]] = number
        self._numbers = {each.id: number for number, each in enumerate(chemistry.reactions, start=1)}
        self._lit = np.array([0, *(chemistry.family_index[r.family] * 16 + BRIGHTEST for r in self._reactions)])
        self._map = np.zeros(WIDTH * HEIGHT, np.uint8)
        self._ticks = self._dark_at = 0
        self.picture = NO_GLINTS
        """For `BeakerView.show_cells`."""

    def advance(self, before: Cells, after: Cells, reacting: Collection[str]) -> dict[str, tuple[int, int]]:
        """One tick, in which only the reactions with those ids happened. Returns a cell of each that was found."""
        self._ticks += 1
        fading = self._ticks <= self._dark_at and self._ticks % _TICKS_A_SHADE == 0
        if fading:
            self._map -= self._map & BRIGHTEST > 0
        spots = self._light(before.ravel(), after.ravel(), reacting) if reacting else {}
        if spots:
            self._dark_at = self._ticks + BRIGHTEST * _TICKS_A_SHADE
        if fading or spots:
            self.picture = self._map.tobytes()
        return spots

    def _light(self, before: Cells, after: Cells, reacting: Collection[str]) -> dict[str, tuple[int, int]]:
        possible = np.zeros(len(self._lit), bool)
        possible[[self._numbers[name] for name in reacting if name in self._numbers]] = True
        places = np.flatnonzero(before != after)
        numbers = self._signs[before[places], before.take(places + _NEIGHBOURS, mode="clip"), after[places]]
        numbers = (numbers * possible[numbers]).max(axis=0)
        places, numbers = places[numbers > 0], numbers[numbers > 0]
        self._map[places] = self._lit[numbers]
        # Scattered, so that sparks come from all over a reaction and not from its last row.
        order = np.argsort((places + self._ticks) * 7919 % 101)
        chosen = dict(zip(numbers[order].tolist(), places[order].tolist(), strict=True))
        return {self._reactions[number - 1].id: (place % WIDTH, place // WIDTH) for number, place in chosen.items()}
