"""A game of the Circuit: the Game protocol, and the questions that a screen or a bot asks of it."""

from dataclasses import dataclass, replace

from pour_decisions.circuit import actions, combat, economy, effects, pours, refusals
from pour_decisions.circuit.actions import Action, Pour
from pour_decisions.circuit.combat import Forecast
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.content.maps import Map
from pour_decisions.circuit.economy import Wealth
from pour_decisions.circuit.events import Event
from pour_decisions.circuit.legal_actions import legal_actions
from pour_decisions.circuit.pours import Invasion
from pour_decisions.circuit.snapshots import to_snapshot
from pour_decisions.circuit.state import HUMAN, Battle, CircuitState, Phase
from pour_decisions.circuit.table import Table
from pour_decisions.core.errors import IllegalActionError
from pour_decisions.core.game import Snapshot
from pour_decisions.core.hashing import stable_hash
from pour_decisions.core.randomness import RandomStream
from pour_decisions.sand.playback import ScenePour
from pour_decisions.sand.pour import Arc, trace_arc


@dataclass
class CircuitGame:
    """Read `state` freely; change it only through `apply`. Every refusal is in the player's language."""

    content: CircuitContent
    state: CircuitState

    @property
    def over(self) -> bool:
        return self.state.phase == Phase.OVER

    @property
    def won(self) -> bool:
        return self.state.winner == self.home_seat

    @property
    def rounds(self) -> int:
        return self.state.round - (not self.over)

    def legal_actions(self) -> list[Action]:
        return legal_actions(self.content, self.state)

    def refusal(self, action: Action) -> str | None:
        if self.state.phase not in action.phases or not action.is_well_formed:
            return str(refusals.NOT_NOW)
        return _worded(action.refusal(self.content, self.state))

    def apply(self, action: Action) -> list[Event]:
        self._check(action)
        # On a copy, so that a reader on another thread never sees half an action.
        table = Table(self.content, self.state.copy())
        action.perform(table)
        table.state.actions += 1
        self.state = table.state
        return table.events

    def copy(self) -> "CircuitGame":
        return CircuitGame(self.content, self.state.copy())

    def fork(self, seed: str) -> "CircuitGame":
        """As the deciding seat knows it: every deck's order, the rivals' hands and all dice are drawn anew.

        An invader's secret item is left out.
        """
        state, stream = self.state.copy(), RandomStream(seed, "fork")
        state.seed, state.battle = seed, state.battle and state.known_battle
        for seat, player in enumerate(state.players):
            hidden = 0 if seat == state.seat else len(player.hand)
            cards = tuple(stream.shuffled(sorted(player.hand[:hidden] + player.deck)))
            player.hand, player.deck = cards[:hidden] + player.hand[hidden:], cards[hidden:]
        return CircuitGame(self.content, state)

    def hash(self) -> str:
        return stable_hash(self.snapshot())

    def snapshot(self) -> Snapshot:
        return to_snapshot(self.state)

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def seat(self) -> int:
        """Who decides now. `state.turn` is whose turn it is."""
        return self.state.seat

    @property
    def bot_to_move(self) -> bool:
        return not self.over and self.state.decider.controller != HUMAN

    @property
    def home_seat(self) -> int:
        """The seat that `won` speaks for: the first person's, or else the first."""
        return next((seat for seat, player in enumerate(self.state.players) if player.controller == HUMAN), 0)

    @property
    def map(self) -> Map:
        return self.content.maps[self.state.map_id]

    @property
    def prices(self) -> tuple[int, ...]:
        """Of the stones, in the order of ELEMENTS. `state.price_history` has the past."""
        return economy.prices(self.content, self.state)

    def wealth(self, seat: int) -> Wealth:
        return economy.wealth(self.content, self.state, seat)

    def ranking(self) -> list[int]:
        """Seats, best first."""
        return economy.ranking(self.content, self.state)

    def lands_of(self, seat: int) -> list[int]:
        return economy.lands_of(self.state, seat)

    def chain(self, tile: int) -> int:
        return economy.chain(self.state, tile)

    def toll(self, tile: int, level: int | None = None) -> int:
        """Now, or as it would be at another level."""
        return economy.toll(self.content, self.state, tile, level)

    def land_value(self, tile: int, level: int | None = None) -> int:
        """What it adds to its owner's total, and sells for."""
        return economy.land_value(self.content, self.state, tile, level)

    def level_cost(self, tile: int, level: int) -> int:
        return economy.level_cost(self.content, self.state.lands[tile], level)

    def lands_in_reach(self) -> list[int]:
        """The lands that a LevelUp may name, if it can be paid for."""
        return refusals.lands_in_reach(self.state)

    def creature_stats(self, tile: int) -> tuple[int, int, int]:
        """The strike, HP and full HP of the creature on a land, with the land's bonus."""
        land = self.state.lands[tile]
        strike = self.content.creatures[land.creature].strike + land.extra_strike if land.creature else 0
        return strike, economy.current_hp(self.content, land), economy.full_hp(self.content, land)

    def home_hp(self, tile: int) -> int:
        return economy.home_hp(self.content, self.state.lands[tile])

    def if_summoned(self, slot: int, tile: int) -> tuple[int, int]:
        """The HP and the toll that this creature of the hand would have there."""
        after = self.copy()
        after.state.lands[tile] = self.state.lands[tile].taken_by(self.seat, self.state.player.hand[slot])
        return after.creature_stats(tile)[1], after.toll(tile)

    def lap_pay(self, seat: int) -> int:
        return economy.lap_pay(self.content, self.state, seat)

    def stops(self, way: int) -> list[int]:
        """Where the move can end if it takes this way at the branch."""
        return self.map.stops(way, self.state.steps_left - 1)

    def hand_refusal(self, slot: int) -> str | None:
        """Why this card of the deciding seat's hand cannot be used in this phase; None if it can."""
        content, state = self.content, self.state
        match state.phase:
            case Phase.TURN:
                return _worded(refusals.spell_refusal(content, state, slot))
            case Phase.BASE:
                return _worded(refusals.base_refusal(content, state, slot))
            case Phase.LAND:
                return self.refusal(self.land_action(slot))
        return self.refusal(actions.Discard(slot) if state.phase == Phase.DISCARD else actions.UseItem(slot))

    def land_action(self, slot: int) -> Action:
        """What playing a creature here means: Invade on a rival's land, and otherwise Summon."""
        land = self.state.lands.get(self.state.player.tile)
        return actions.Invade(slot) if land and land.owner not in (None, self.state.turn) else actions.Summon(slot)

    def offer_price(self, slot: int) -> int:
        card = self.state.offers[slot]
        return self.content.cards[card].cost if self.phase == Phase.MAGIC else economy.shop_price(self.content, card)

    def offer_refusal(self, slot: int) -> str | None:
        """Why this one of `state.offers` cannot be bought or cast; None if it can."""
        if self.phase == Phase.MAGIC:
            return _worded(refusals.spell_refusal(self.content, self.state, slot))
        return self.refusal(actions.BuyCard(slot))

    def targets(self, spell: str) -> list[int | None]:
        """A Cast's legal targets. The spell's `target` says if they are faces, seats or tiles; `[None]` for none."""
        return effects.targets(self.content, self.state, self.content.spells[spell])

    def forecast(self, slot: int | None = None) -> Forecast:
        """The battle as the deciding seat knows it, or with this card of their hand: an invader, or an item."""
        state, unplayed = self.state, (0, 0)
        if slot is None:
            battle = state.known_battle
        elif state.battle is None:
            battle, unplayed = Battle(state.player.tile, state.player.hand[slot]), (1, 0)
        elif state.phase == Phase.DEFENDER_ITEM:
            battle, unplayed = replace(state.known_battle, defender_item=state.decider.hand[slot]), (0, 1)
        else:
            battle, unplayed = replace(state.battle, invader_item=state.player.hand[slot]), (1, 0)
        return combat.forecast(self.content, state, battle, unplayed)

    @property
    def invasion(self) -> Invasion:
        """In a battle: its beaker's `cells`, and the `material` to be poured."""
        return Invasion.of(self.content, self.state)

    @property
    def columns(self) -> range:
        return pours.aim_columns(self.content.rules.pour)

    @property
    def angles(self) -> range:
        return pours.aim_angles(self.content.rules.pour)

    def arc(self, pour: Pour) -> Arc:
        return trace_arc(self.invasion.cells, self.invasion.stream(pour.x, pour.angle), self.content.chemistry)

    def auto_aim(self) -> Pour:
        return Pour(self.invasion.best_mouth())

    def start_pour(self, pour: Pour) -> ScenePour:
        """The very pour that `apply` runs, at tick 0, to be stepped. It changes nothing in the game."""
        self._check(pour)
        return self.invasion.start(pour.x, pour.angle)

    def _check(self, action: Action) -> None:
        if not isinstance(action, Action):
            raise IllegalActionError(f"{action!r} is not a Circuit action")
        if refusal := self.refusal(action):
            raise IllegalActionError(refusal)


def _worded(refusal: refusals.Refusal | None) -> str | None:
    return None if refusal is None else str(refusal)
