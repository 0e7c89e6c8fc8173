"""Proves from a drawing alone that it stands still, whichever materials are chosen for its parts."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from pour_decisions.content.chemistry import Chemistry, Material
from pour_decisions.content.drawings import EMPTY, SCALE, Parts, Symbols

_OUTSIDE = "\x01"
_STEPS = [(down, across) for down in (1, 0, -1) for across in (0, -1, 1) if down or across]


def restless_rows(symbols: Symbols, parts: Parts, chemistry: Chemistry, *, enclosed: bool) -> dict[str, int]:
    """Each reason why the drawing would not stand still, with the first drawn row where it applies.

    An `enclosed` drawing has walls to the left, to the right and below; any other hangs in the air.
    """
    choices = {EMPTY: ["air"], _OUTSIDE: ["wall"], **parts}
    reactions = {frozenset((reaction.a, reaction.b)): reaction.id for reaction in chemistry.reactions}
    faults: dict[str, int] = {}
    for symbol, neighbour, down, row in _contacts(symbols, enclosed):
        pairs = product(choices[symbol], choices[neighbour])
        for name, other in pairs if symbol != neighbour else zip(choices[symbol], choices[symbol], strict=True):
            material = chemistry.material(name)
            if material.lifetime:
                faults.setdefault(f"{name} decays by itself", row)
            elif reaction := reactions.get(frozenset((name, other))):
                faults.setdefault(f"{' touches '.join(sorted((name, other)))}, and they react ({reaction})", row)
            elif _moves_into(material, chemistry.material(other), down):
                faults.setdefault(f"{name} is not held in: it would move into the {other} next to it", row)
    return faults


def _contacts(symbols: Symbols, enclosed: bool) -> Iterator[tuple[str, str, int, int]]:
    """Every symbol, neighbouring symbol and vertical step that occur together, with their first drawn row."""
    height, width = symbols.shape
    around = np.full((height + 2, width + 2), ord(_OUTSIDE if enclosed else EMPTY), np.uint16)
    around[0] = ord(EMPTY)
    around[1:-1, 1:-1] = symbols
    codes = around[1:-1, 1:-1] << 8
    seen = set()
    for down, across in _STEPS:
        pairs = codes | around[1 + down : 1 + down + height, 1 + across : 1 + across + width]
        found, first = np.unique(pairs, return_index=True)
        for pair, index in zip(found.tolist(), first.tolist(), strict=True):
            if chr(pair >> 8) != EMPTY and (pair, down) not in seen:
                seen.add((pair, down))
                yield chr(pair >> 8), chr(pair & 255), down, index // width // SCALE


def _moves_into(material: Material, other: Material, down: int) -> bool:
    if material.phase == "solid" or other.phase == "solid" or material.phase == other.phase == "powder":
        return False
    if down == 0:
        return material.phase != "powder" and other.phase != "powder" and material.id != other.id
    return material.density > other.density if down > 0 else material.density < other.density
