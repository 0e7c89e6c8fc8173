"""Small defences for the battle's tests. The numbers are those in `frozen/`, so retuning `data/` breaks none."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from pour_decisions.content.chemistry import load_chemistry
from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.battle.content import BattleContent
from pour_decisions.shrine.battle.kernel.units import SIZE, TILE, BuildingKind, Outcome
from pour_decisions.shrine.battle.plan import Building, Ground, Maiden, Plan, Spawn

FROZEN = Path(__file__).parent / "frozen"
CONTENT = BattleContent.load(FROZEN, load_chemistry())
MATERIALS = CONTENT.chemistry.material_index
KINDS = list(CONTENT.enemies)
STURDY = 1_000_000
SHRINE = Building(BuildingKind.SHRINE, 31, 31, STURDY, STURDY, 3)  # its middle tile is 32, 32
AWAY = Maiden(start=(0, 0), vials=tuple(CONTENT.vials))
# It keeps a defence open, so that a test can watch the ground with no enemy on it.
LATECOMER = Spawn(50_000, "imp", 1, 63, 63)


def changed(content=CONTENT, *, enemies=None, maiden=None, field=None):
    """The content with some numbers replaced."""
    kinds = {name: enemy.model_copy(update=(enemies or {}).get(name, {})) for name, enemy in content.enemies.items()}
    maiden, field = content.maiden.model_copy(update=maiden or {}), content.field.model_copy(update=field or {})
    return replace(content, enemies=kinds, maiden=maiden, field=field)


# Enemies that stand still and never level her up, as targets. She throws across the whole field.
STILL = changed(
    enemies={name: {"speed": 0, "experience": 0} for name in KINDS}, maiden={"throw_range": 99, "rest_percent": 0}
)
FAR_THROWS = changed(maiden={"throw_range": 99})


def heights(level=2, *patches):
    """Each patch is a height and its tiles."""
    grid = np.full((SIZE, SIZE), level, np.uint8)
    for height, tiles in patches:
        for x, y in tiles:
            grid[y, x] = height
    return grid.tobytes()


def ground(depth=48, **tiles_by_material):
    materials = np.zeros((SIZE, SIZE), np.uint8)
    for material, tiles in tiles_by_material.items():
        for x, y in tiles:
            materials[y, x] = MATERIALS[material]
    return Ground(materials.tobytes(), ((materials > 0) * np.uint8(depth)).tobytes())


def area(west, north, east, south):
    return [(x, y) for y in range(north, south + 1) for x in range(west, east + 1)]


def ring(radius):
    """The square of tiles this far from the shrine's middle."""
    return [(x, y) for x, y in area(0, 0, 63, 63) if max(abs(x - 32), abs(y - 32)) == radius]


def wall(x, y, health=STURDY, kind=BuildingKind.WALL, size=1):
    return Building(kind, x, y, health, health, size)


def tower(x, y, health=STURDY):
    return wall(x, y, health, BuildingKind.TOWER, 2)


def walls(tiles, health=STURDY, but=()):
    return [wall(x, y, health) for x, y in tiles if (x, y) not in but]


def swarm(enemy, count, x, y, health=100, attack=100, tick=0, direction=0):
    return Spawn(tick, enemy, count, x, y, direction, health, attack)


def dummies(count, x, y, enemy="imp"):
    """Harmless, and too tough to die."""
    return swarm(enemy, count, x, y, health=STURDY, attack=0)


def plan(*spawns, buildings=(), **rest):
    rest = {"heights": heights(), "maiden": AWAY, **rest}
    return Plan(buildings=(SHRINE, *buildings), spawns=spawns, **rest)


def battle(*spawns, content=CONTENT, **rest):
    return Battle(content, plan(*spawns, **rest))


def played(ticks, *spawns, **rest):
    defence = battle(*spawns, **rest)
    defence.step(ticks)
    return defence


def until(defence, condition, limit=1500):
    """Steps until the condition holds, and returns the tick."""
    while not condition(defence):
        assert defence.tick < limit and defence.outcome == Outcome.FIGHTING, "it never happened"
        defence.step()
    return defence.tick


def arrival(defence):
    """The tick of the first blow on the shrine."""
    return until(defence, lambda defence: defence.buildings["health"][0] < STURDY)


def events(defence, kind):
    return defence.events[defence.events["kind"] == kind]


def wounds(rows):
    return (rows["max_health"] - rows["health"]).tolist()


def tiles_of(rows):
    return list(zip((rows["x"] // TILE).tolist(), (rows["y"] // TILE).tolist(), strict=True))


def covered(materials, material):
    """The tiles of a material, in a battle's `materials` or a Ground's."""
    grid = np.frombuffer(materials, np.uint8).reshape(SIZE, SIZE) if isinstance(materials, bytes) else materials
    return {(int(x), int(y)) for y, x in np.argwhere(grid == MATERIALS[material])}
