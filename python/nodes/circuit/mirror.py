"""Follows an action's events one at a time, so that the screen can show the game as it stands between two of them."""

from pour_decisions.circuit import events
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.content.maps import START
from pour_decisions.circuit.state import CircuitState, PricePoint
from pour_decisions.circuit.table import without


def follow(state: CircuitState, event: object) -> None:
    """Changes only what the board, the hand and the players' panels show."""
    match event:
        case events.TurnBegan():
            state.turn, state.round = event.seat, event.round
        case events.CardGained():
            state.players[event.seat].hand += (event.card,)
        case events.CardPlayed() | events.CardDiscarded() if event.slot is not None:
            state.players[event.seat].hand = without(state.players[event.seat].hand, event.slot)
        case events.Moved():
            state.players[event.seat].tile, state.steps_left = event.tile, event.steps_left
        case events.Rolled():
            state.steps_left = sum(event.dice)
        case events.Restarted():
            state.players[event.seat].tile = START
        case events.MagicChanged():
            state.players[event.seat].magic = event.magic
        case events.StonesChanged():
            held = zip(ELEMENTS, state.players[event.seat].stones, strict=True)
            state.players[event.seat].stones = tuple(event.held if own == event.element else n for own, n in held)
        case events.LandChanged():
            state.lands[event.tile] = event.after
        case events.PricesChanged():
            state.price_history += (PricePoint(state.round, event.after),)
