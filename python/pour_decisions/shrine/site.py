"""What stands where, and why something cannot stand somewhere. The tools and a loaded save pass the same checks."""

from collections.abc import Iterator
from dataclasses import dataclass

from pour_decisions.content.text import phrase
from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.geometry import Tile, on_field, square, squared_distance
from pour_decisions.shrine.state import Building, ShrineState

OFF_THE_FIELD = phrase("That is off the field")
NEAR_A_NEST = phrase("Too near a nest")
OCCUPIED = phrase("A building is in the way")
UNEVEN = phrase("The ground is too uneven")


def footprint(content: ShrineContent, building: Building) -> list[Tile]:
    return square(building.x, building.y, content.buildings[building.kind].size)


def centre_of(content: ShrineContent, building: Building) -> Tile:
    half = content.buildings[building.kind].size // 2
    return building.x + half, building.y + half


def in_order(buildings: set[Building]) -> tuple[Building, ...]:
    """From north to south, so that the order of building leaves no trace."""
    return tuple(sorted(buildings, key=lambda building: (building.y, building.x, building.kind)))


@dataclass
class Site:
    """A scratch copy of the field, indexed by tile."""

    content: ShrineContent
    nests: list[Tile]
    heights: list[list[int]]
    standing: dict[Tile, Building]
    ruins: dict[Tile, Building]

    @classmethod
    def of(cls, content: ShrineContent, state: ShrineState) -> "Site":
        return cls(
            content,
            [nest.tile for nest in state.nests if not nest.sealed],
            [list(map(int, row)) for row in state.heights],
            {tile: building for building in state.buildings for tile in footprint(content, building)},
            {tile: ruin for ruin in state.ruins for tile in footprint(content, ruin)},
        )

    def write_to(self, state: ShrineState) -> None:
        state.heights = tuple("".join(map(str, row)) for row in self.heights)
        state.buildings = in_order(set(self.standing.values()))
        state.ruins = in_order(set(self.ruins.values()))

    def closed(self, tile: Tile) -> str | None:
        """Why no work of any kind can be done there, as a phrase."""
        if not on_field(tile):
            return OFF_THE_FIELD
        reach = self.content.rules.nests.no_building_radius**2
        return NEAR_A_NEST if any(squared_distance(tile, nest) <= reach for nest in self.nests) else None

    def obstacle(self, building: Building, replaces: tuple[str, ...] = ()) -> str | None:
        """Why it cannot stand there, as a phrase."""
        tiles = footprint(self.content, building)
        if reason := next(filter(None, map(self.closed, tiles)), None):
            return reason
        if any(other.kind not in replaces for other in self.under(building)):
            return OCCUPIED
        heights = [self.heights[y][x] for x, y in tiles]
        return UNEVEN if max(heights) - min(heights) > self.content.rules.works.unevenness else None

    def under(self, building: Building) -> Iterator[Building]:
        return (self.standing[tile] for tile in footprint(self.content, building) if tile in self.standing)

    def place(self, building: Building) -> None:
        tiles = footprint(self.content, building)
        for tile in tiles:
            self.clear(tile)
        self.standing.update(dict.fromkeys(tiles, building))

    def clear(self, tile: Tile) -> None:
        """Removes the whole of the building or ruin there."""
        for layer in (self.standing, self.ruins):
            for covered in footprint(self.content, layer[tile]) if tile in layer else ():
                del layer[covered]
