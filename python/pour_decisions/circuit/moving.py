"""The roll, and what happens on each tile of the way."""

from dataclasses import replace

from pour_decisions.circuit import economy, events, turns
from pour_decisions.circuit.content.maps import START, Tile
from pour_decisions.circuit.state import Phase
from pour_decisions.circuit.table import Table


def roll(table: Table) -> None:
    state, player = table.state, table.state.player
    stream, sides = state.stream(f"die {state.turn}"), table.content.rules.die_sides
    dice = (
        player.fixed_roll or stream.between(1, sides),
        *(stream.between(1, sides) for _ in range(player.extra_dice)),
    )
    table.tell(events.Rolled(state.turn, dice, bool(player.fixed_roll)))
    state.steps_left, player.fixed_roll, player.extra_dice = sum(dice), 0, 0
    walk(table)


def walk(table: Table, way: int | None = None) -> None:
    """Moves until there is something to decide. `way` answers a branch."""
    state, tiles = table.state, table.map.tiles
    while state.steps_left:
        ways = tiles[state.player.tile].next
        if way is None and len(ways) > 1:
            state.phase = Phase.BRANCH
            table.tell(events.BranchReached(state.turn, ways))
            return
        tile, way = tiles[ways[0] if way is None else way], None
        _enter(table, tile)
        if state.phase == Phase.OVER:
            return
        if tile.kind == "magic_stone":
            break
    _stop(table, tiles[state.player.tile])


def leave_stone_shop(table: Table) -> None:
    if table.state.steps_left:
        walk(table)
    else:
        turns.end_turn(table)


def _enter(table: Table, tile: Tile) -> None:
    state = table.state
    state.steps_left -= 1
    table.tell(events.Moved(state.turn, state.player.tile, tile.id, state.steps_left))
    state.player.tile = tile.id
    state.path += (tile.id,)
    if tile.kind == "checkpoint":
        _reach_checkpoint(table, tile.id)
    elif tile.kind == "land" and state.steps_left:
        land = state.lands[tile.id]
        fee = economy.board_ability(table.content, land, "ambush")
        if fee and land.creature and land.owner is not None and land.owner != state.turn:
            table.tell(events.AbilityUsed(tile.id, land.creature, "ambush"))
            table.transfer(state.turn, land.owner, fee, "ambush")


def _reach_checkpoint(table: Table, tile: int) -> None:
    state, player, rules = table.state, table.state.player, table.content.rules
    if tile == START and len(player.visited) == len(table.map.checkpoints) - 1:
        _complete_lap(table)
    elif tile != START and tile not in player.visited:
        player.visited += (tile,)
        table.tell(events.CheckpointReached(state.turn, tile, rules.pay.checkpoint))
        table.add_magic(state.turn, rules.pay.checkpoint, "checkpoint")
    if economy.wealth(table.content, state, state.turn).total >= rules.goal:
        turns.end_game(table, state.turn, "goal")


def _complete_lap(table: Table) -> None:
    state, player = table.state, table.state.player
    pay = economy.lap_pay(table.content, state, state.turn)
    player.laps, player.visited = player.laps + 1, ()
    table.tell(events.LapCompleted(state.turn, player.laps, pay))
    table.add_magic(state.turn, pay, "lap")
    for tile in economy.lands_of(state, state.turn):
        if state.lands[tile].wounds:
            table.set_land(tile, replace(state.lands[tile], wounds=0), "healed")


def _stop(table: Table, tile: Tile) -> None:
    state, content = table.state, table.content
    if tile.kind == "checkpoint" and not economy.lands_of(state, state.turn):
        turns.end_turn(table)
    elif tile.kind in ("land", "checkpoint"):
        state.phase = Phase.LAND
    else:
        state.phase = Phase(tile.kind)
        if tile.kind in ("card_buy", "magic"):
            stock = [*content.spells, *(content.items if tile.kind == "card_buy" else ())]
            state.offers = tuple(state.stream("offers").shuffled(stock)[: content.rules.tiles.offers])
        table.tell(events.TileOpened(state.turn, tile.id, tile.kind))
