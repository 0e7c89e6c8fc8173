"""A state being changed by one action. Each small change is made here, together with the event that tells of it."""

from dataclasses import dataclass, field
from typing import Literal

from pour_decisions.circuit import economy, events
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.content.maps import Map
from pour_decisions.circuit.events import Event, LandReason, MagicReason
from pour_decisions.circuit.state import CircuitState, Land, PricePoint


def without(cards: tuple[str, ...], slot: int) -> tuple[str, ...]:
    return cards[:slot] + cards[slot + 1 :]


@dataclass(slots=True)
class Table:
    content: CircuitContent
    state: CircuitState
    events: list[Event] = field(default_factory=list)

    @property
    def map(self) -> Map:
        return self.content.maps[self.state.map_id]

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def add_magic(self, seat: int, amount: int, reason: MagicReason) -> None:
        if amount:
            player = self.state.players[seat]
            player.magic += amount
            self.tell(events.MagicChanged(seat, amount, player.magic, reason))

    def transfer(self, payer: int, payee: int, amount: int, reason: MagicReason) -> None:
        """As much of it as the payer has in hand."""
        amount = min(amount, self.state.players[payer].magic)
        self.add_magic(payer, -amount, reason)
        self.add_magic(payee, amount, reason)

    def add_stones(self, seat: int, element: str, amount: int, reason: Literal["bought", "sold", "effect"]) -> None:
        if amount:
            player = self.state.players[seat]
            held = dict(zip(ELEMENTS, player.stones, strict=True))
            player.stones = tuple(count + amount * (own == element) for own, count in held.items())
            self.tell(events.StonesChanged(seat, element, amount, player.stones[ELEMENTS.index(element)], reason))

    def trade_stones(self, element: str, amount: int) -> None:
        """Buys at the current value, or sells if the amount is negative."""
        price = economy.prices(self.content, self.state)[ELEMENTS.index(element)]
        self.add_stones(self.state.turn, element, amount, "bought" if amount > 0 else "sold")
        self.add_magic(self.state.turn, -amount * price, "stones")

    def draw(self, seat: int) -> None:
        player = self.state.players[seat]
        if not player.deck and player.discards:
            player.deck, player.discards = tuple(self.state.stream(f"deck {seat}").shuffled(player.discards)), ()
            self.tell(events.Reshuffled(seat))
        if player.deck:
            card, player.deck = player.deck[0], player.deck[1:]
            self.gain_card(seat, card, "drawn")

    def gain_card(self, seat: int, card: str, how: Literal["drawn", "bought", "given", "returned"]) -> None:
        self.state.players[seat].hand += (card,)
        self.tell(events.CardGained(seat, card, how))

    def play_card(self, seat: int, slot: int, target: int | None = None) -> str:
        """Takes it from the hand and pays for it. Where it goes next is the caller's business."""
        player = self.state.players[seat]
        card, player.hand = player.hand[slot], without(player.hand, slot)
        self.tell(events.CardPlayed(seat, card, slot, target))
        self.add_magic(seat, -self.content.cards[card].cost, "card")
        return card

    def discard(self, seat: int, slot: int) -> None:
        player = self.state.players[seat]
        card, player.hand = player.hand[slot], without(player.hand, slot)
        player.discards += (card,)
        self.tell(events.CardDiscarded(seat, card, slot))

    def set_land(self, tile: int, land: Land, reason: LandReason) -> None:
        state = self.state
        if land == state.lands[tile]:
            return
        self.tell(events.LandChanged(tile, state.lands[tile], land, reason))
        state.lands[tile] = land
        before, after = state.price_history[-1].prices, economy.prices(self.content, state)
        if after != before:
            state.price_history += (PricePoint(state.round, after),)
            self.tell(events.PricesChanged(before, after))

    def vacate(self, tile: int, reason: LandReason, to_hand: bool = False) -> None:
        """A sold land falls back to level 1, since its levels have been paid out."""
        land = self.state.lands[tile]
        self.set_land(tile, Land(land.element, 1 if reason == "sold" else land.level), reason)
        self.put_away(land.owner, land.creature, to_hand)

    def put_away(self, seat: int | None, card: str | None, to_hand: bool = False) -> None:
        if seat is None or card is None:
            return
        if to_hand:
            self.gain_card(seat, card, "returned")
        else:
            self.state.players[seat].discards += (card,)
