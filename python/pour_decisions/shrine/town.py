"""The town. A district knows only how many houses it has, so a house that is built over simply moves."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from pour_decisions.shrine import economy
from pour_decisions.shrine.battle.kernel.units import SIZE
from pour_decisions.shrine.battle.plan import Ground
from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.geometry import Tile, on_field, square, squared_distance
from pour_decisions.shrine.models import TownRules
from pour_decisions.shrine.site import footprint
from pour_decisions.shrine.state import ShrineState


def houses(content: ShrineContent, state: ShrineState, ground: Ground, avoiding: Iterable[Tile] = ()) -> list[Tile]:
    """Where each house stands now. No rule depends on where, so a picture may keep them off its scenery."""
    return [tile for district in _settled(content, state, ground, 0, avoiding) for tile in district]


def grow(content: ShrineContent, state: ShrineState, ground: Ground) -> None:
    """Each district gains what it has room for, and never shrinks."""
    growth = content.rules.town.houses_per_round + economy.boon(content, state, "houses")
    state.town = tuple(
        replace(district, houses=max(district.houses, min(len(tiles), content.rules.town.most_houses)))
        for district, tiles in zip(state.town, _settled(content, state, ground, growth), strict=True)
    )


def _settled(
    content: ShrineContent, state: ShrineState, ground: Ground, growth: int, avoiding: Iterable[Tile] = ()
) -> list[list[Tile]]:
    rules = content.rules.town
    taken = {tile for building in (*state.buildings, *state.ruins) for tile in footprint(content, building)}
    taken.update(avoiding)
    nests = [nest.tile for nest in state.nests if not nest.sealed]

    def is_clear(tile: Tile) -> bool:
        free = on_field(tile) and tile not in taken and not ground.materials[tile[1] * SIZE + tile[0]]
        return free and all(squared_distance(tile, nest) > rules.fear_radius**2 for nest in nests)

    districts = []
    for district in state.town:
        plots = filter(is_clear, _plots(rules, (district.x, district.y)))
        districts.append(list(islice(plots, district.houses + growth)))
        taken.update(districts[-1])
    return districts


@lru_cache(maxsize=64)
def _plots(rules: TownRules, centre: Tile) -> list[Tile]:
    """Between the streets, from the middle outward, with a ragged edge."""

    def remoteness(tile: Tile) -> int:
        return squared_distance(tile, centre) * (8 + (tile[0] * 7 + tile[1] * 13 + tile[0] * tile[1]) % 11)

    around = square(centre[0] - rules.radius, centre[1] - rules.radius, 2 * rules.radius + 1)
    ring = (tile for tile in around if rules.square_radius**2 < squared_distance(tile, centre) <= rules.radius**2)
    plots = ((x, y) for x, y in ring if (x - centre[0]) % rules.block and (y - centre[1]) % rules.block)
    return sorted(plots, key=remoteness)
