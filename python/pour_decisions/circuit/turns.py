"""How a turn begins and ends, and how the game does."""

from typing import Literal

from pour_decisions.circuit import economy, events
from pour_decisions.circuit.state import Phase
from pour_decisions.circuit.table import Table


def begin_turn(table: Table) -> None:
    state = table.state
    state.phase, state.spell_cast, state.path = Phase.TURN, False, ()
    table.tell(events.TurnBegan(state.turn, state.round))
    table.draw(state.turn)


def end_turn(table: Table) -> None:
    """Waits for discards first, if the hand is over the limit."""
    state, rules = table.state, table.content.rules
    state.offers = ()
    following = (state.turn + 1) % len(state.players)
    if len(state.player.hand) > rules.hand_limit:
        state.phase = Phase.DISCARD
    elif following == state.first and state.round >= rules.max_rounds:
        end_game(table, economy.ranking(table.content, state)[0], "rounds")
    else:
        state.turn = following
        if following == state.first:
            note_totals(table)
            state.round += 1
        begin_turn(table)


def end_game(table: Table, winner: int, by: Literal["goal", "rounds"]) -> None:
    state = table.state
    state.phase, state.winner, state.steps_left = Phase.OVER, winner, 0
    note_totals(table)
    table.tell(events.GameEnded(winner, by, state.total_history[-1]))


def note_totals(table: Table) -> None:
    state = table.state
    state.total_history += (
        tuple(economy.wealth(table.content, state, seat).total for seat in range(len(state.players))),
    )
