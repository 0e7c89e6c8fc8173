"""What both phases show: the land, the castle and the town, kept as pictures that change only when they do."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from nodes.shrine import architecture, minimap, scenery
from nodes.shrine.architecture import CRACKED_BELOW, FAILING_BELOW, Works
from nodes.shrine.outlook import Outlook, as_map
from nodes.shrine.picture import Picture, compact
from nodes.shrine.scenery import NestLook
from pour_decisions.shrine.battle.kernel.units import SIZE, BuildingKind
from pour_decisions.shrine.content import SHRINE
from pour_decisions.shrine.state import Nest

if TYPE_CHECKING:
    from nodes.shrine.FieldView import FieldView
    from pour_decisions.shrine.battle.battle import Battle

_STAGES = (1e-9, FAILING_BELOW, CRACKED_BELOW)
_NEST_COLOURS = {"nest": minimap.NEST, "nest_asleep": minimap.ASLEEP}


class Landscape:
    def __init__(self, view: FieldView, outlook: Outlook) -> None:
        self._view = view
        self._forest_heights = b""
        self.show(outlook)

    @property
    def pictures(self) -> tuple[Picture, ...]:
        return self._forest, self._setting, self._castle, self._bars

    def show(self, outlook: Outlook) -> None:
        self.outlook, game = outlook, outlook.game
        terrain, sheet, size = self._view.terrain, self._view.sheet, game.content.buildings[SHRINE].size
        terrain.show_heights(outlook.heights)
        terrain.show_materials(as_map(outlook.plan.ground.materials), as_map(outlook.plan.ground.depths))
        land = terrain.land
        if (rim := land.heights[[0, -1]].tobytes() + land.heights[:, [0, -1]].tobytes()) != self._forest_heights:
            self._forest, self._forest_heights = scenery.forest(sheet, land), rim
        nests = [NestLook(nest.tile, _sprite_of(nest, game.state.round)) for nest in game.state.nests]
        open_nests = [nest.tile for nest in game.state.nests if not nest.sealed]
        blight = scenery.within(open_nests, game.content.rules.nests.no_building_radius)
        homes, built = scenery.marked(outlook.houses), outlook.works.cover()
        paving = scenery.precinct(game.home, size) | homes
        terrain.show_zones(blight, paving)
        taken = built | paving | blight | (terrain.materials > 0) | scenery.marked([nest.tile for nest in nests])
        self._setting = compact(
            scenery.plants(sheet, land, taken, game.home, sum(x * SIZE + y for (x, y), _ in nests)),
            scenery.town(sheet, land, outlook.houses),
            scenery.approach(sheet, land, game.home, size, built | homes),
            scenery.nests(sheet, land, nests),
        )
        self._places = np.where(homes, minimap.HOUSE, np.uint32(0))
        for (x, y), sprite in nests:
            self._places[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2] = _NEST_COLOURS.get(sprite, 0)
        self._show_castle(outlook.works)
        self._show_bars(outlook.works)

    def follow(self, battle: Battle) -> None:
        self._view.terrain.show_materials(battle.materials, battle.depths)
        share = self.works.share.copy()
        share[: len(battle.buildings)] = battle.buildings["health"] / battle.buildings["max_health"]
        if not np.array_equal(share, self.works.share):
            works = self.works._replace(share=share)
            if not np.array_equal(np.digitize(share, _STAGES), np.digitize(self.works.share, _STAGES)):
                self._show_castle(works)
            self._show_bars(works)

    def _show_castle(self, works: Works) -> None:
        self._castle = compact(architecture.castle(self._view.sheet, self._view.land, works))
        self.landmarks = np.zeros((SIZE, SIZE), np.uint32) | self._places
        self.landmarks[works.where((works.share > 0) & (works.kind != BuildingKind.TRAP)).cover()] = minimap.WALL
        self.landmarks[works.where(works.kind == BuildingKind.SHRINE).cover()] = minimap.SHRINE

    def _show_bars(self, works: Works) -> None:
        self.works = works
        self._bars = Picture(signs=architecture.health_bars(self._view.sheet, self._view.land, works))


def _sprite_of(nest: Nest, round_number: int) -> str:
    return "nest_sealed" if nest.sealed else "nest" if nest.is_awake(round_number) else "nest_asleep"
