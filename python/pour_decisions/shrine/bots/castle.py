"""The greedy bot's castle: a tight ring of walls, towers on mounds inside it, and a moat fed from a pond."""

from collections.abc import Iterable, Iterator

from pour_decisions.shrine.build_actions import Work
from pour_decisions.shrine.content import GATE, LOWER, RAISE, REPAIR, TOWER, TRAP, WALL
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.geometry import Tile, line, outline, square, squared_distance
from pour_decisions.shrine.site import footprint

# Tiles from the middle of the shrine.
WALL_RING, SECOND_RING, MOAT_RING, TRAP_RING = 4, 5, 6, 7
_TOWERS = ((-3, -3), (2, 2), (2, -3), (-3, 2), (-1, -3), (0, 2))
_GATES = ((1, -1), (-1, 1))
_MOUND = 2


class Castle:
    def __init__(self, game: ShrineGame, *, earthworks: bool) -> None:
        self._game, self._home = game, game.home
        self._earthworks = earthworks and not game.lock("tool", RAISE)
        state = game.state
        self._built = {tile: b.kind for b in state.buildings for tile in footprint(game.content, b)}
        self._nests = [attack.tile for attack in game.attacks()]

    def wishes(self, towers: int) -> Iterator[Work]:
        """The most pressing first. Some may have no tile left to do."""
        yield Work(REPAIR, self._game.needing_repair())
        for offset in _TOWERS[:towers]:
            yield from self._tower(self._at(*offset))
        yield from self._wall(WALL_RING)
        if self._earthworks:
            yield from self._moat()
        yield from self._wall(SECOND_RING)
        yield Work(TRAP, self._facing_the_enemy(self._ring(TRAP_RING)[::2]))
        yield from self._wall(TRAP_RING + 1 if self._earthworks else MOAT_RING)

    def _tower(self, corner: Tile) -> Iterator[Work]:
        if corner in self._built:
            return
        state = self._game.state
        plot = square(*corner, self._game.content.buildings[TOWER].size)
        low = tuple(tile for tile in plot if state.height(tile) < state.height(self._home) + _MOUND)
        if self._earthworks and low:
            yield Work(RAISE, low)
        else:
            yield Work(TOWER, (corner,))

    def _wall(self, reach: int) -> Iterator[Work]:
        gates = [self._at(reach, 0), self._at(-reach, 0), *(self._at(x, y * reach) for x, y in _GATES)]
        yield Work(WALL, self._facing_the_enemy(tile for tile in self._ring(reach) if tile not in gates))
        yield Work(GATE, self._facing_the_enemy(gates))

    def _moat(self) -> Iterator[Work]:
        state = self._game.state
        ring = self._ring(MOAT_RING)
        banks = [(tile, spring) for tile in ring for spring in state.springs]
        channel = line(*min(banks, key=lambda pair: squared_distance(*pair))) if banks else []
        # The highest ground goes first, so the ditch is always level and holds what is poured in it.
        for tiles in (ring, channel):
            for floor in range(max(map(state.height, tiles), default=0), 0, -1):
                yield Work(LOWER, self._facing_the_enemy(tile for tile in tiles if state.height(tile) == floor))

    def _facing_the_enemy(self, tiles: Iterable[Tile]) -> tuple[Tile, ...]:
        free = (tile for tile in tiles if tile not in self._built)
        return tuple(sorted(free, key=lambda tile: min(squared_distance(tile, nest) for nest in self._nests)))

    def _ring(self, reach: int) -> list[Tile]:
        return outline(self._at(-reach, -reach), self._at(reach, reach))

    def _at(self, east: int, south: int) -> Tile:
        return self._home[0] + east, self._home[1] + south
