"""What the build phase asks of the kernel: how the ground comes to rest, and which way an enemy would walk."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pour_decisions.shrine.battle.content import BattleContent
from pour_decisions.shrine.battle.kernel import layout
from pour_decisions.shrine.battle.kernel.units import SIZE, TILES
from pour_decisions.shrine.battle.memory import centre, lay_out_field
from pour_decisions.shrine.battle.models import GAITS
from pour_decisions.shrine.battle.plan import Ground, Plan
from pour_decisions.shrine.battle.tables import distance

_MOST_STEPS = 1000
_HEADINGS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


def settle(content: BattleContent, plan: Plan, poured: Iterable[tuple[str, int, int]] = ()) -> Ground:
    """The plan's ground at rest, after each vial of `poured` has landed on its tile in turn."""
    memory = lay_out_field(content, plan)
    memory.run(layout.SETTLE, _MOST_STEPS)
    for name, x, y in poured:
        _check_tile(x, y)
        vial = content.vials[name]
        material = content.chemistry.material_index[vial.material]
        memory.launch(material=material, x=centre(x), y=centre(y), radius=distance(vial.radius), depth=vial.depth)
        memory.run(layout.SETTLE, _MOST_STEPS)
    return _dried(content, memory.state["materials"], memory.state["depths"])


def overnight(content: BattleContent, materials: NDArray[Any], depths: NDArray[Any]) -> Ground:
    """What decays has decayed, and each surface has become its `overnight`."""
    chemistry, lasting = content.chemistry, []
    for material in chemistry.materials:
        for _ in chemistry.materials:  # bounded, in case two decay into each other
            if not material.lifetime:
                break
            material = chemistry.material(material.decays_to)
        surface = content.surfaces.get(material.id)
        lasting.append(chemistry.material_index[surface.overnight if surface and surface.overnight else material.id])
    return _dried(content, np.array(lasting, np.uint8)[materials], depths)


def _dried(content: BattleContent, materials: NDArray[Any], depths: NDArray[Any]) -> Ground:
    """Puddles of the springs' liquid dry, so that raised ground does not stay wet."""
    puddles = (materials == content.chemistry.material_index[content.ground.spring]) & (depths < content.ground.deep)
    kept = (materials > 0) & ~puddles
    return Ground((materials * kept).tobytes(), (depths * kept).tobytes())


def route(content: BattleContent, plan: Plan, enemy: str, x: int, y: int) -> list[tuple[int, int]]:
    """The tiles from x, y to the shrine that one such enemy would take alone, with any wall that it would break."""
    return routes(content, plan, enemy, [(x, y)])[0]


def routes(
    content: BattleContent, plan: Plan, enemy: str, starts: Iterable[tuple[int, int]]
) -> list[list[tuple[int, int]]]:
    """`route` from several tiles, for the price of one."""
    memory, gait = lay_out_field(content, plan), GAITS.index(content.enemies[enemy].gait)
    if gait == layout.FLIES:
        return [_flight(memory.buildings[memory.state["shrine"]], x, y) for x, y in starts]
    memory.run(layout.SURVEY, gait)
    field, paths = memory.state["ways"][gait * TILES : (gait + 1) * TILES].tobytes(), []
    for x, y in starts:
        _check_tile(x, y)
        path = [(x, y)]
        while (direction := field[y * SIZE + x]) < layout.ARRIVED:
            x, y = x + _HEADINGS[direction][0], y + _HEADINGS[direction][1]
            path.append((x, y))
        paths.append(path)
    return paths


def _flight(shrine: Any, x: int, y: int) -> list[tuple[int, int]]:
    _check_tile(x, y)
    _, west, north, size = shrine.tolist()[:4]
    dx, dy = min(max(x, west), west + size - 1) - x, min(max(y, north), north + size - 1) - y
    steps = max(abs(dx), abs(dy))
    return [(x, y), *((x + round(dx * step / steps), y + round(dy * step / steps)) for step in range(1, steps + 1))]


def _check_tile(x: int, y: int) -> None:
    if not (0 <= x < SIZE and 0 <= y < SIZE):
        raise ValueError(f"{x}, {y} is off the field")


def reach(content: BattleContent, troop: str, height: int, in_tower: bool) -> float:
    """A troop's range in tiles, from ground `height` steps above its target's."""
    stats, field = content.troops[troop], content.field
    above = max(0, height + (field.tower_height if in_tower else 0))
    return stats.range + stats.sally + (above * field.range_per_height if stats.shoots else 0)
