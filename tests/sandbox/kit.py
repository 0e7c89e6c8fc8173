import random

import numpy as np

from pour_decisions.content.loading import load_content
from pour_decisions.sand.pour import Stream
from pour_decisions.sand.strokes import Stroke
from pour_decisions.sand.tables import Tables
from pour_decisions.sandbox.workbench import Workbench

CONTENT = load_content()
CHEMISTRY = CONTENT.chemistry
INDEX = CHEMISTRY.material_index
TABLES = Tables.build(CHEMISTRY)


def new_bench(height=24, width=20):
    return Workbench(TABLES, np.zeros((height, width), np.uint8))


def draw(bench, material, start, end=None, size=1):
    bench.begin_gesture()
    return bench.paint(Stroke(INDEX[material], start, end or start, size))


def settle(bench):
    while not bench.at_rest:
        bench.advance(100)


def count(bench, material):
    return int((bench.cells == INDEX[material]).sum())


def fiddle(bench, seed, moves=60):
    """Uses the tools at random, mostly while things are moving."""
    dice, (height, width) = random.Random(seed), bench.cells.shape

    def point():
        return dice.randrange(width), dice.randrange(height)

    for _ in range(moves):
        roll, material = dice.random(), dice.choice([0, 0, 1, 1, *range(len(INDEX))])
        if roll < 0.72:
            bench.begin_gesture()
            bench.paint(Stroke(material, point(), point(), dice.randint(1, 5)))
        elif roll < 0.84:
            if dice.random() < 0.7 and bench.running:
                settle(bench)
            bench.pour(Stream(material or 2, dice.randint(1, 60), point()[0], dice.randint(-60, 60)))
        elif roll < 0.86:
            bench.fill(point(), material)
        elif roll < 0.88:
            dice.choice([bench.undo, bench.redo, bench.step_once])()
        elif roll < 0.92:
            bench.rewind()
        if not bench.running and dice.random() < 0.6:
            bench.toggle()
        bench.advance(dice.choice([0, 1, 1, 2, 9]))
