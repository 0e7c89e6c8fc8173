"""All that the screen derives from a game and is too slow to work out in a frame. It is made on the rules' thread."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nodes.shrine.architecture import Works
from nodes.shrine.land import Tile
from nodes.shrine.scenery import forecourt
from pour_decisions.shrine.battle.kernel.units import SIZE, BuildingKind
from pour_decisions.shrine.battle.plan import Plan
from pour_decisions.shrine.battle.survey import routes
from pour_decisions.shrine.content import SHRINE
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.state import Building
from pour_decisions.shrine.waves import Attack


@dataclass(frozen=True)
class Outlook:
    game: ShrineGame
    plan: Plan
    works: Works
    """The plan's buildings in its order, and then the ruins."""
    houses: list[Tile]
    attacks: list[Attack]
    routes: list[list[Tile]]
    """For each attack, the way that its commonest enemy would take. None are found during a defence."""

    @classmethod
    def of(cls, game: ShrineGame) -> "Outlook":
        plan, attacks, state = game.plan(), game.attacks(), game.state
        works = works_of(game, (*state.buildings, *state.ruins))
        works.share[len(state.buildings) :] = 0
        starts: dict[str, list[Tile]] = {}
        for attack in attacks if state.battle is None else ():
            starts.setdefault(max(attack.enemies, key=attack.enemies.__getitem__), []).append(attack.tile)
        ways = [way for enemy, tiles in starts.items() for way in routes(game.content.battle, plan, enemy, tiles)]
        houses = game.houses(avoiding=forecourt(game.home, game.content.buildings[SHRINE].size))
        return cls(game, plan, works, houses, attacks, ways)

    @cached_property
    def breached(self) -> bool:
        """Whether some route gets to the shrine without meeting a wall, gate or tower."""
        works = self.works
        barred = works.where((works.share > 0) & (works.kind <= BuildingKind.TOWER)).cover()
        return any(not any(barred[y, x] for x, y in route) for route in self.routes)

    @property
    def heights(self) -> NDArray[np.uint8]:
        return as_map(self.plan.heights)


def as_map(flat: bytes) -> NDArray[Any]:
    return np.frombuffer(flat, np.uint8).reshape(SIZE, SIZE)


def works_of(game: ShrineGame, buildings: tuple[Building, ...]) -> Works:
    blueprints = game.content.buildings
    full = {kind: game.full_health(kind) for kind in blueprints}
    rows = [(BuildingKind[each.kind.upper()], each.x, each.y, blueprints[each.kind].size) for each in buildings]
    kind, x, y, size = np.array(rows, np.intp).reshape(-1, 4).T
    return Works(kind, x, y, size, np.array([1 - each.damage / full[each.kind] for each in buildings]))
