"""What a position is worth to one seat, in magic: its total and its prospects, less its rivals'."""

from functools import cached_property

from pour_decisions.circuit import economy
from pour_decisions.circuit.content.elements import NEUTRAL
from pour_decisions.circuit.content.maps import START
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import CircuitState, Land

CARD = 25
"""What one more card in the hand is worth."""
_GROWTH_PER_ROUND = 160
_LONGEST_HORIZON = 16
_ROOM_TO_GROW = 0.02
"""The share of a top-level land's chain premium that each round left is expected to bring."""
_SAFE_HP = 100
_VICTORY = 5000
_STOP_WORTH = {"checkpoint": 40, "card_buy": 15, "card_give": CARD, "magic_stone": 0, "magic": 25, "base": 100}


class Appraisal:
    def __init__(self, game: CircuitGame) -> None:
        self.game, self.content, self.state, self.seat = game, game.content, game.state, game.seat
        self.player = game.state.decider

    @cached_property
    def totals(self) -> list[int]:
        return [self.game.wealth(seat).total for seat in range(len(self.state.players))]

    @cached_property
    def rounds_left(self) -> float:
        rules = self.content.rules
        to_goal = max(rules.goal - max(self.totals), 0) / _GROWTH_PER_ROUND + 2
        return min(to_goal, rules.max_rounds - self.state.round + 1, _LONGEST_HORIZON)

    @cached_property
    def now(self) -> float:
        return self.lead(self.state)

    def gain(self, after: CircuitState) -> float:
        return self.lead(after) - self.now

    def gain_with(self, tile: int, land: Land) -> float:
        after = self.state.copy()
        after.lands[tile] = land
        return self.gain(after)

    def lead(self, state: CircuitState) -> float:
        content, rules, rivals = self.content, self.content.rules.lands, len(state.players) - 1
        prices = economy.prices(content, state)
        worth: list[float] = [p.magic + sum(map(int.__mul__, p.stones, prices)) for p in state.players]
        held = [(land.owner, land.element) for land in state.lands.values()]
        visits, laps = self.rounds_left * rivals / len(self.game.map.tiles), self.rounds_left / self._lap_rounds
        for land in state.lands.values():
            if land.owner is None or land.creature is None:
                continue
            length = 1 if land.element == NEUTRAL else held.count((land.owner, land.element))
            premium = economy.chain_percent(rules.value_chain_percent, length) / 100
            board = content.creatures[land.creature].board
            toll = rules.tolls[land.level - 1] * economy.chain_percent(rules.toll_chain_percent, length) / 100
            toll *= 1 + board.get("toll", 0) / 100
            room = (rules.values[-1] - rules.values[land.level - 1]) * (premium - 0.85 + board.get("discount", 0) / 100)
            income = content.rules.pay.lap_per_land + board.get("income", 0) + board.get("ambush", 0) * rivals
            prospects = toll * visits * (1 + 1 / rivals) + room * _ROOM_TO_GROW * self.rounds_left + income * laps
            frailty = max(_SAFE_HP - economy.current_hp(content, land), 5) / _SAFE_HP
            worth[land.owner] += (rules.values[land.level - 1] * premium + prospects) / (1 + frailty * visits / 2)
        # A rival counts for more the nearer they are to winning.
        weights = [0 if seat == self.seat else (total + 1) ** 2 for seat, total in enumerate(self.totals)]
        return worth[self.seat] - sum(map(lambda a, b: a * b, worth, weights)) / sum(weights)

    def stop_worth(self, seat: int, tile: int) -> float:
        """Roughly, what ending a move here is worth to that seat."""
        if (land := self.state.lands.get(tile)) is None:
            return _STOP_WORTH[self.game.map.tiles[tile].kind]
        if land.owner is None:
            chained = land.element != NEUTRAL and economy.count_lands(self.state, seat, land.element)
            return self.game.land_value(tile) * 2 + 100 * chained
        return 0 if land.owner == seat or self.state.players[seat].free_toll else -1.5 * self.game.toll(tile)

    def move_worth(self, seat: int, steps: int) -> float:
        board, start = self.game.map, self.state.players[seat].tile
        best = max(self.stop_worth(seat, tile) for tile in board.stops(start, steps))
        nearest = min(board.distances[way][end] + 1 for way in board.tiles[start].next for end in board.checkpoints)
        wins = steps >= nearest and self.totals[seat] >= self.content.rules.goal
        return best + steps * self.step_pay + _VICTORY * wins

    def roll_worth(self, seat: int, head_start: int = 0) -> float:
        sides = self.content.rules.die_sides
        return sum(self.move_worth(seat, head_start + face + 1) for face in range(sides)) / sides

    def way_worth(self, way: int) -> float:
        board = self.game.map
        unvisited = [tile for tile in board.checkpoints if tile != START and tile not in self.player.visited]
        distance = min(board.distances[way][tile] for tile in unvisited or [START])
        return max(self.stop_worth(self.seat, tile) for tile in self.game.stops(way)) - distance * self.step_pay

    @cached_property
    def step_pay(self) -> float:
        return (self.game.lap_pay(self.seat) + self.content.rules.pay.checkpoint) / len(self.game.map.tiles)

    @cached_property
    def _lap_rounds(self) -> float:
        return len(self.game.map.tiles) * 2 / (self.content.rules.die_sides + 1)
