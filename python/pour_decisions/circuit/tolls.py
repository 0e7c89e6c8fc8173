"""Paying a toll, and selling up when it is more than the magic in hand."""

from pour_decisions.circuit import economy, events, turns
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.content.maps import START
from pour_decisions.circuit.state import Phase
from pour_decisions.circuit.table import Table


def charge_and_end_turn(table: Table) -> None:
    state, player = table.state, table.state.player
    land = state.lands.get(player.tile)
    if land is None or land.owner is None or land.owner == state.turn:
        turns.end_turn(table)
        return
    amount = economy.toll(table.content, state, player.tile)
    table.tell(events.TollDue(state.turn, land.owner, player.tile, amount, player.free_toll))
    if player.free_toll:
        player.free_toll = False
        turns.end_turn(table)
    else:
        state.debt = amount
        collect(table)


def collect(table: Table) -> None:
    """Takes the debt if it can be paid, and otherwise waits for a sale."""
    state, player = table.state, table.state.player
    if economy.wealth(table.content, state, state.turn).total < state.debt:
        _sell_everything(table)
    elif player.magic < state.debt:
        state.phase = Phase.DEBT
        return
    owner, ruined = state.lands[player.tile].owner or 0, player.magic < state.debt
    table.tell(events.TollPaid(state.turn, owner, min(state.debt, player.magic)))
    table.transfer(state.turn, owner, state.debt, "toll")
    state.debt = 0
    if ruined:
        table.tell(events.Restarted(state.turn, player.tile))
        player.tile, player.visited = START, ()
        table.add_magic(state.turn, table.content.rules.restart_magic, "restart")
    turns.end_turn(table)


def sell_land(table: Table, tile: int) -> None:
    value = economy.land_value(table.content, table.state, tile)
    table.vacate(tile, "sold")
    table.add_magic(table.state.turn, value, "land_sale")


def _sell_everything(table: Table) -> None:
    """No order of selling could cover the debt, so there is nothing to ask. The dearest go while chains last."""
    state = table.state
    for element, held in zip(ELEMENTS, state.player.stones, strict=True):
        table.trade_stones(element, -held)
    for tile in sorted(economy.lands_of(state, state.turn), key=lambda tile: -state.lands[tile].level):
        sell_land(table, tile)
