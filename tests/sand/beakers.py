"""Chemistries, grids and shorthand for the sand's tests."""

import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from pour_decisions.content.chemistry import Physics, Reaction, load_chemistry
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.simulation import Simulation
from pour_decisions.sand.tables import Tables

FROZEN = load_chemistry(Path(__file__).parent / "frozen")
INDEX = FROZEN.material_index
LEGEND = {
    **{".": "air", "#": "wall", "~": "water", "s": "sand", "o": "oil", "h": "hydrogen", "f": "fire", "L": "lava"},
    **{"w": "wood", "i": "ice", "g": "glass", "m": "metal", "x": "gunpowder", "a": "acid", "t": "stone", "-": "fuse"},
}


def rewritten(chemistry=FROZEN, reactions=None, physics=None, **materials):
    """Tables with other reactions or physics, and with fields of the named materials changed."""
    return Tables.build(
        replace(
            chemistry,
            materials=tuple(m.model_copy(update=materials.get(m.id, {})) for m in chemistry.materials),
            reactions=chemistry.reactions if reactions is None else tuple(reactions),
            physics=Physics(**(physics or {})),
        )
    )


def inert(**physics):
    """Nothing reacts or decays."""
    return rewritten(reactions=(), physics=physics, **{m.id: {"lifetime": 0} for m in FROZEN.materials})


def reaction(a, b, a_becomes, b_becomes, family="burn", period=1, **more):
    fields = {"a": a, "b": b, "a_becomes": a_becomes, "b_becomes": b_becomes, "family": family, "period": period}
    return Reaction(id=f"{a}_{b}", **fields, **more)


TABLES = rewritten()


def grid(drawing):
    return np.array([[INDEX[LEGEND[symbol]] for symbol in row] for row in drawing.split()], np.uint8)


def empty(width=96, height=128):
    return np.zeros((height, width), np.uint8)


def add_cup(cells, x, y, cup, contents, index=INDEX):
    """24 x 12 cells, holding 160."""
    cells[y : y + 12, x : x + 24] = index[cup]
    cells[y : y + 10, x + 2 : x + 22] = 0
    cells[y + 2 : y + 10, x + 2 : x + 22] = index[contents]
    return cells


def stream(material, amount, x, **more):
    return Stream(INDEX[material], amount, x, **more)


def run(tables, cells, *streams):
    simulation = Simulation(tables, cells, streams)
    simulation.run()
    return simulation


def census(cells):
    return Counter(FROZEN.materials[index].id for index in cells.ravel().tolist() if index)


def random_grid(dice, width=None, height=None, materials=None):
    """Noise under a few blocks. Widths straddle the ends of the scheduler's 64-bit words."""
    width = width or dice.choice([1, 2, 3, 7, 20, 40, 61, 62, 63, 64, 65, 96, 126, 127, 130, 200])
    height = height or dice.choice([1, 2, 3, 10, 24, 40])
    palette = dice.sample(materials or range(1, len(FROZEN.materials)), dice.randint(1, 7))
    fullness = dice.choice([0.02, 0.2, 0.5, 0.9])
    cells = [dice.choice(palette) if dice.random() < fullness else 0 for _ in range(width * height)]
    cells = np.array(cells, np.uint8).reshape(height, width)
    for _ in range(dice.randint(0, 8)):
        x, y = dice.randrange(width), dice.randrange(height)
        cells[y : y + dice.randint(1, 6), x : x + dice.randint(1, 60)] = dice.choice([0, 1, *palette])
    return cells


def random_streams(dice, width):
    return [
        Stream(
            dice.randrange(2, len(FROZEN.materials)),
            dice.randint(1, 120),
            dice.randrange(width),
            dice.randint(-60, 60),
            dice.randint(1, 6),
            dice.choice([0, 0, 40, 150]),
        )
        for _ in range(dice.randint(0, 3))
    ]


def random_tables(dice):
    """The frozen chemistry after the wildest catalysts: any field of any material, and new reactions."""
    ids = [material.id for material in FROZEN.materials if material.id != "wall"]
    changes = {}
    for name in dice.sample(ids[1:], dice.choice([0, 3, 20])):
        options = {
            "phase": dice.choice(["solid", "powder", "liquid", "gas"]),
            "density": dice.randint(1, 9000),
            "lifetime": dice.choice([0, 1, 30]),
            "decays_to": dice.choice(ids),
            "blasts_to": dice.choice(ids),
            **{flag: dice.random() < 0.7 for flag in ("sticky", "recycles", "blast_proof")},
        }
        changes[name] = dict(dice.sample(sorted(options.items()), 3))
    extra = [
        reaction(
            dice.choice(ids[1:]),
            *dice.choices(ids, k=3),
            family=dice.choice(FROZEN.families).id,
            period=dice.randint(1, 9),
            blast=dice.choice([0, 0, 2]),
            emits=dice.choice([None, *ids]),
        )
        for _ in range(dice.choice([0, 2, 30]))
    ]
    physics = {"lid": dice.random() < 0.4, "drain": dice.random() < 0.2, "max_ticks": 250}
    return rewritten(reactions=[*dice.choice([(), FROZEN.reactions]), *extra], physics=physics, **changes)


def random_case(seed):
    dice = random.Random(seed)
    cells = random_grid(dice)
    return random_tables(dice), cells, random_streams(dice, cells.shape[1])
