"""A drag of one tool over tiles. The preview and the deed are the same code, run on a scratch copy of the field."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pour_decisions.content.text import phrase, text
from pour_decisions.shrine import economy
from pour_decisions.shrine.battle.kernel.units import MAX_HEIGHT
from pour_decisions.shrine.content import DEMOLISH, LOWER, RAISE, REPAIR, SHRINE, TOOLS, ShrineContent
from pour_decisions.shrine.geometry import Tile
from pour_decisions.shrine.site import OCCUPIED, Site
from pour_decisions.shrine.state import Building, ShrineState

NO_LABOUR = phrase("Not enough labour")


@dataclass(frozen=True, slots=True)
class TileQuote:
    tile: Tile
    cost: int
    """What it would cost; also given when labour is all that is lacking."""
    reason: str | None
    """Why it is left out, as a phrase for `text`. None if it is done."""


@dataclass(frozen=True, slots=True)
class Quote:
    tiles: tuple[TileQuote, ...]
    """In the drag's order, which is the order in which labour is spent."""

    @property
    def done(self) -> tuple[Tile, ...]:
        return tuple(entry.tile for entry in self.tiles if entry.reason is None)

    @property
    def cost(self) -> int:
        return sum(entry.cost for entry in self.tiles if entry.reason is None)

    @property
    def refusal(self) -> str | None:
        """In the player's language, when no tile can be done."""
        if self.done:
            return None
        reasons = [entry.reason for entry in self.tiles if entry.reason]
        return text(NO_LABOUR if NO_LABOUR in reasons else reasons[0]) if reasons else text("Choose a tile")


def quote(content: ShrineContent, state: ShrineState, tool: str, tiles: Iterable[Tile]) -> Quote:
    return _Crew(content, state, tool).drag(tiles)


def carry_out(content: ShrineContent, state: ShrineState, tool: str, tiles: Iterable[Tile]) -> Quote:
    crew = _Crew(content, state, tool)
    result = crew.drag(tiles)
    crew.site.write_to(state)
    state.labour -= result.cost
    return result


def needing_repair(content: ShrineContent, state: ShrineState) -> tuple[Tile, ...]:
    """The shrine first, then what is damaged, then the ruins."""
    damaged = sorted((b for b in state.buildings if b.damage), key=lambda building: building.kind != SHRINE)
    ruins = (ruin for ruin in state.ruins if economy.lock(content, state, "tool", ruin.kind) is None)
    return tuple(building.tile for building in (*damaged, *ruins))


class _Crew:
    def __init__(self, content: ShrineContent, state: ShrineState, tool: str) -> None:
        self.site = Site.of(content, state)
        self._content, self._state, self._tool = content, state, tool
        self._labour = state.labour
        self._prices = {name: economy.price(content, state, name) for name in TOOLS}
        self._moved_shrine = False

    def drag(self, tiles: Iterable[Tile]) -> Quote:
        return Quote(tuple(map(self._work_on, dict.fromkeys(tiles))))

    def _work_on(self, tile: Tile) -> TileQuote:
        if reason := self.site.closed(tile) or self._reason(tile):
            return TileQuote(tile, 0, reason)
        if (cost := self._cost(tile)) > self._labour:
            return TileQuote(tile, cost, NO_LABOUR)
        self._labour -= cost
        self._do(tile)
        return TileQuote(tile, cost, None)

    def _reason(self, tile: Tile) -> str | None:
        tool, site = self._tool, self.site
        building, ruin = site.standing.get(tile), site.ruins.get(tile)
        if tool in (RAISE, LOWER):
            if building:
                return OCCUPIED
            if site.heights[tile[1]][tile[0]] != (MAX_HEIGHT if tool == RAISE else 0):
                return None
            return phrase("The ground can go no higher" if tool == RAISE else "The ground can go no lower")
        if tool == REPAIR:
            if ruin:
                return site.obstacle(ruin)
            return None if building and building.damage else phrase("Nothing here needs repair")
        if tool == DEMOLISH:
            if building and building.kind == SHRINE:
                return phrase("The shrine can only be moved")
            return None if building or ruin else phrase("There is nothing to demolish")
        if tool == SHRINE and (self._moved_shrine or tile == self._state.shrine.tile):
            return phrase("There is only ever one shrine")
        return site.obstacle(Building(tool, *tile), self._content.buildings[tool].replaces)

    def _cost(self, tile: Tile) -> int:
        if self._tool != REPAIR:
            return self._prices[self._tool]
        if ruin := self.site.ruins.get(tile):
            return self._prices[ruin.kind]
        building = self.site.standing[tile]
        whole = 100 * economy.full_health(self._content, self._state, building.kind)
        share = building.damage * self._content.rules.works.repair_percent
        return -(-self._prices[building.kind] * share // whole)

    def _do(self, tile: Tile) -> None:
        tool, site = self._tool, self.site
        if tool in (RAISE, LOWER):
            site.heights[tile[1]][tile[0]] += 1 if tool == RAISE else -1
            site.clear(tile)
        elif tool == DEMOLISH:
            site.clear(tile)
        elif tool == REPAIR:
            site.place(replace(site.standing.get(tile) or site.ruins[tile], damage=0))
        elif tool == SHRINE:
            site.clear(self._state.shrine.tile)
            site.place(Building(SHRINE, *tile, self._state.shrine.damage))
            self._moved_shrine = True
        else:
            site.place(Building(tool, *tile))
