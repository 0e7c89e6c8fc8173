"""What things are worth: chains, tolls, land, stones and totals. Nothing here changes the state."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pour_decisions.circuit.content.elements import ELEMENTS, NEUTRAL, OPPOSED
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.content.rules import StoneRules
from pour_decisions.circuit.state import CircuitState, Land


class Wealth(NamedTuple):
    magic: int
    lands: int
    stones: int

    @property
    def total(self) -> int:
        return self.magic + self.lands + self.stones


def lands_of(state: CircuitState, seat: int) -> list[int]:
    return [tile for tile, land in state.lands.items() if land.owner == seat]


def count_lands(state: CircuitState, seat: int | None, element: str) -> int:
    return len([land for land in state.lands.values() if land.owner == seat and land.element == element])


def chain(state: CircuitState, tile: int) -> int:
    """How many lands of this one's element its owner has. Neutral and vacant lands stand alone."""
    land = state.lands[tile]
    return 1 if land.owner is None or land.element == NEUTRAL else count_lands(state, land.owner, land.element)


def chain_percent(percents: Sequence[int], length: int) -> int:
    return percents[min(length, len(percents)) - 1]


def board_ability(content: CircuitContent, land: Land, word: str) -> int:
    return content.creatures[land.creature].board.get(word, 0) if land.creature else 0


def toll(content: CircuitContent, state: CircuitState, tile: int, level: int | None = None) -> int:
    land, rules = state.lands[tile], content.rules.lands
    chained = rules.tolls[(level or land.level) - 1] * chain_percent(rules.toll_chain_percent, chain(state, tile))
    return chained * (100 + board_ability(content, land, "toll")) // 10_000


def land_value(content: CircuitContent, state: CircuitState, tile: int, level: int | None = None) -> int:
    rules = content.rules.lands
    value = rules.values[(level or state.lands[tile].level) - 1]
    return value * chain_percent(rules.value_chain_percent, chain(state, tile)) // 100


def level_cost(content: CircuitContent, land: Land, level: int) -> int:
    values = content.rules.lands.values
    return max(
        (values[level - 1] - values[land.level - 1]) * (100 - board_ability(content, land, "discount")) // 100, 0
    )


def land_hp(content: CircuitContent, land: Land) -> int:
    """What a land adds to the HP of the creature on it."""
    at_home = land.creature and land.element != NEUTRAL and content.creatures[land.creature].element == land.element
    return home_hp(content, land) if at_home else 0


def home_hp(content: CircuitContent, land: Land) -> int:
    """What a land would add for a creature of its own element."""
    return land.level * content.rules.lands.hp_per_level


def full_hp(content: CircuitContent, land: Land) -> int:
    return content.creatures[land.creature].hp + land.extra_hp + land_hp(content, land) if land.creature else 0


def current_hp(content: CircuitContent, land: Land) -> int:
    """Losing a land's bonus never kills."""
    return max(full_hp(content, land) - land.wounds, 1) if land.creature else 0


def stone_prices(rules: StoneRules, creatures: Iterable[tuple[str, int]]) -> tuple[int, ...]:
    """From the element and level of every creature on the board."""
    pull: dict[str, int] = dict.fromkeys((*ELEMENTS, NEUTRAL), 0)
    for element, level in creatures:
        pull[element] += rules.per_creature + rules.per_level * level
    hundredths = (100 * (rules.base + pull[own]) - rules.opposed_percent * pull[OPPOSED[own]] for own in ELEMENTS)
    return tuple(max(value // 100, rules.floor) for value in hundredths)


def prices(content: CircuitContent, state: CircuitState) -> tuple[int, ...]:
    standing = [
        (content.creatures[land.creature].element, land.level) for land in state.lands.values() if land.creature
    ]
    return stone_prices(content.rules.stones, standing)


def wealth(content: CircuitContent, state: CircuitState, seat: int) -> Wealth:
    player = state.players[seat]
    lands = sum(land_value(content, state, tile) for tile in lands_of(state, seat))
    held = zip(player.stones, prices(content, state), strict=True) if any(player.stones) else ()
    return Wealth(player.magic, lands, sum(count * price for count, price in held))


def ranking(content: CircuitContent, state: CircuitState) -> list[int]:
    """Seats, best first: the winner, then by total magic, by lands, and by coming later in the round."""

    def merit(seat: int) -> tuple[int, ...]:
        lateness = (seat - state.first) % len(state.players)
        return seat == state.winner, wealth(content, state, seat).total, len(lands_of(state, seat)), lateness

    return sorted(range(len(state.players)), key=merit, reverse=True)


def lap_pay(content: CircuitContent, state: CircuitState, seat: int) -> int:
    pay, owned = content.rules.pay, [state.lands[tile] for tile in lands_of(state, seat)]
    income = sum(board_ability(content, land, "income") for land in owned)
    return pay.lap + pay.lap_growth * state.players[seat].laps + pay.lap_per_land * len(owned) + income


def shop_price(content: CircuitContent, card: str) -> int:
    return -(-content.cards[card].cost * content.rules.tiles.buy_percent // 100)
