"""Random defences with random orders. As a program, it prints the hashes of the first few."""

import random
import sys

from tests.shrine.arena import CONTENT, KINDS, MATERIALS, area, ground, heights, swarm

from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.kernel.units import BuildingKind, Outcome
from pour_decisions.shrine.battle.orders import GoTo, Learn, MoveSquad, SetAuto, Steer, Throw
from pour_decisions.shrine.battle.plan import Building, Maiden, Plan, Squad


def _tile(chance):
    """Often at an edge, where an index is likeliest to go wrong."""
    return tuple(chance.choice((0, 63, *(chance.randrange(64) for _ in range(4)))) for _ in "xy")


def _patch(chance):
    x, y = _tile(chance)
    return area(max(0, x - chance.randrange(6)), max(0, y - chance.randrange(6)), x, y)


def random_plan(seed):
    chance, buildings, taken = random.Random(seed), [], set()
    for kind in (BuildingKind.SHRINE, *chance.choices([0, 0, 0, 1, 2, 4], k=60)):
        size = {BuildingKind.SHRINE: 3, BuildingKind.TOWER: 2}.get(kind, 1)
        for x, y in _patch(chance)[: 8 if kind == BuildingKind.WALL else 1]:
            x, y = min(x, 64 - size), min(y, 64 - size)
            if taken.isdisjoint(tiles := area(x, y, x + size - 1, y + size - 1)):
                taken.update(tiles)
                health = 20_000 if kind == BuildingKind.SHRINE else chance.randint(1, 400)
                buildings.append(Building(BuildingKind(kind), x, y, health, health, size))
    troops = list(CONTENT.troops)
    return Plan(
        heights(2, *((chance.randrange(8), _patch(chance)) for _ in range(60))),
        tuple(buildings),
        tuple(
            swarm(kind, 1 if kind == "oni_king" else 25, *_tile(chance), tick=chance.randrange(200)) for kind in KINDS
        ),
        tuple(Squad(chance.choice(troops), *_tile(chance)) for _ in range(6)),
        (_tile(chance),),
        tuple(chance.choices(troops, k=16)),
        Maiden(0, tuple(chance.sample(list(CONTENT.skills), 12)), tuple(CONTENT.vials), _tile(chance)),
        ground(chance.randint(1, 255), **{name: _patch(chance) for name in list(MATERIALS)[1:]}),
        (_tile(chance),),
        seed=seed,
    )


def random_order(chance):
    return chance.choice(
        (
            Steer(chance.randint(-100, 100), chance.randint(-100, 100)),
            GoTo(*_tile(chance)),
            Throw(chance.choice(list(CONTENT.vials)), *_tile(chance)),
            MoveSquad(chance.randrange(6), *_tile(chance)),
            SetAuto(chance.randrange(6), chance.random() < 0.7, chance.randint(0, 100)),
            Learn(chance.choice(list(CONTENT.skills))),
        )
    )


def skirmish(seed):
    """Yields the battle after every few ticks, to its end."""
    chance, defence = random.Random(seed), Battle(CONTENT, random_plan(seed))
    while defence.outcome == Outcome.FIGHTING:
        if not defence.refusal(order := random_order(chance)):
            defence.order(order)
        defence.step(chance.randrange(40))
        yield defence


def hashes(count):
    return [list(skirmish(seed))[-1].hash() for seed in range(count)]


if __name__ == "__main__":
    print(*hashes(int(sys.argv[1])))
