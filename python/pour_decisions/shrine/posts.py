"""Where a squad can stand: in a tower, or on open ground beside a wall, a gate or a tower."""

from collections.abc import Iterable, Iterator

from pour_decisions.content.text import text
from pour_decisions.shrine.battle.kernel.units import SIZE
from pour_decisions.shrine.content import GATE, TOWER, TRAP, ShrineContent
from pour_decisions.shrine.geometry import Tile, beside, on_field, outline, square, squared_distance
from pour_decisions.shrine.site import OFF_THE_FIELD, centre_of, footprint
from pour_decisions.shrine.state import Building, ShrineState


class Posts:
    def __init__(self, content: ShrineContent, state: ShrineState) -> None:
        self._state = state
        self._home = centre_of(content, state.shrine)
        self._solid = {tile: b for b in state.buildings if b.kind != TRAP for tile in footprint(content, b)}
        self._cover = {tile for tile, building in self._solid.items() if building != state.shrine}

    def refusal(self, tile: Tile, squad: int | None = None) -> str | None:
        """Why that squad, or a new one, cannot be posted there."""
        if not on_field(tile):
            return text(OFF_THE_FIELD)
        sheltered = any(near in self._cover for near in _around(tile))
        if not sheltered or not self._can_stand(tile):
            return text("Post a squad in a tower or beside a wall")
        others = (other.tile for index, other in enumerate(self._state.squads) if index != squad)
        return text("Another squad holds that post") if self._post(tile) in map(self._post, others) else None

    def vacancy(self) -> Tile | None:
        """The empty tower nearest the shrine, or else the nearest place behind a wall."""
        return next((tile for tile in self._places() if self.refusal(tile) is None), None)

    def standing_place(self, tile: Tile) -> Tile:
        """A squad whose post was built over steps aside, towards the shrine."""
        if self._can_stand(tile):
            return tile
        inner = (near for near in sorted(beside(tile), key=self._remoteness) if near not in self._solid)
        return next(inner, None) or next(filter(self._can_stand, _spiral(tile)), tile)

    def behind_gates(self) -> tuple[Tile, ...]:
        """Squads fall back to these as well as to towers and the shrine."""
        inner = (min(beside(b.tile), key=self._remoteness) for b in self._state.buildings if b.kind == GATE)
        return tuple(dict.fromkeys(tile for tile in inner if tile not in self._solid))

    def _places(self) -> Iterator[Tile]:
        yield from sorted((b.tile for b in self._state.buildings if b.kind == TOWER), key=self._remoteness)
        open_ground = {near for tile in self._cover for near in _around(tile) if near not in self._solid}
        yield from sorted(open_ground, key=lambda tile: (self._remoteness(tile), tile))

    def _can_stand(self, tile: Tile) -> bool:
        return tile not in self._solid or self._solid[tile].kind == TOWER

    def _post(self, tile: Tile) -> Building | Tile:
        return self._solid[tile] if tile in self._solid and self._can_stand(tile) else tile

    def _remoteness(self, tile: Tile) -> int:
        return squared_distance(tile, self._home)


def _around(tile: Tile) -> Iterable[Tile]:
    return square(tile[0] - 1, tile[1] - 1, 3)


def _spiral(centre: Tile) -> Iterator[Tile]:
    x, y = centre
    for reach in range(1, SIZE):
        ring = filter(on_field, outline((x - reach, y - reach), (x + reach, y + reach)))
        yield from sorted(ring, key=lambda tile: squared_distance(tile, centre))
