"""An invasion from start to finish: the invader's item, the defender's, the pour, the blows and what follows."""

from dataclasses import replace

from pour_decisions.circuit import combat, economy, effects, events, pours, tolls
from pour_decisions.circuit.combat import DEFENDER, INVADER, Fighter, Outcome, Result
from pour_decisions.circuit.state import HUMAN, Battle, Land, Phase
from pour_decisions.circuit.table import Table


def begin(table: Table, slot: int) -> None:
    state, tile = table.state, table.state.player.tile
    creature = table.play_card(state.turn, slot, tile)
    state.battle = Battle(
        tile, creature, pours.furnish(table.content, state.lands[tile].element, state.stream("beaker"))
    )
    forecast = combat.forecast(table.content, state, state.battle)
    table.tell(events.BattleBegan(tile, forecast.invader, forecast.defender))
    _offer_items(table, Phase.INVADER_ITEM)


def choose_item(table: Table, slot: int | None) -> None:
    """The invader's choice is only noted. Both items are shown and paid for once the defender has chosen."""
    state, battle = table.state, table.state.current_battle
    if state.phase == Phase.INVADER_ITEM:
        state.battle = replace(battle, invader_item=None if slot is None else state.player.hand[slot])
        _offer_items(table, Phase.DEFENDER_ITEM)
        return
    if battle.invader_item:
        table.play_card(state.turn, state.player.hand.index(battle.invader_item))
    item = None if slot is None else table.play_card(state.seat, slot)
    state.battle, state.phase = replace(battle, defender_item=item), Phase.POUR


def pour(table: Table, x: int, angle: int) -> None:
    content, state, battle = table.content, table.state, table.state.current_battle
    forecast = combat.forecast(content, state, battle)
    invasion = pours.Invasion.of(content, state)
    record = pours.run_to_rest(invasion, x, angle)
    bonus = pours.bonus_of(content.rules.pour, record, forecast.pour_percent)
    table.tell(events.Poured(invasion, x, angle, record, bonus, forecast.invader, forecast.defender))
    result, fighters = forecast.result(bonus.strike), (forecast.invader, forecast.defender)
    table.events += map(events.Struck, result.blows)
    table.tell(events.BattleEnded(battle.tile, result.outcome))
    state.battle = None
    for side, fighter in enumerate(fighters):
        table.put_away(fighter.seat, fighter.item)
        dealt = sum(blow.damage for blow in result.blows if blow.side == side and blow.kind == "strike")
        if loot := dealt * fighter.words.get("plunder", 0):
            table.tell(events.AbilityUsed(battle.tile, fighter.creature, "plunder"))
            table.transfer(fighters[1 - side].seat, fighter.seat, loot, "plunder")
    _settle(table, battle.tile, fighters, result)
    tolls.charge_and_end_turn(table)


def _offer_items(table: Table, phase: Phase) -> None:
    table.state.phase = phase
    player, items = table.state.decider, table.content.items
    # Not being asked would tell another person that this hand has no item.
    watched = player.controller == HUMAN and sum(other.controller == HUMAN for other in table.state.players) > 1
    if not any(watched or (card in items and items[card].cost <= player.magic) for card in player.hand):
        choose_item(table, None)


def _settle(table: Table, tile: int, fighters: tuple[Fighter, Fighter], result: Result) -> None:
    land, (invader, defender) = table.state.lands[tile], fighters
    if result.outcome == Outcome.CONQUERED:
        taken = land.taken_by(invader.seat, invader.creature)
        table.put_away(defender.seat, defender.creature, _escapes(table, tile, defender))
        effects.settle(table, tile, _survivor(table, tile, taken, invader, result.hp_left[INVADER]), "conquered")
        return
    if result.outcome == Outcome.BOTH_FELL:
        table.vacate(tile, "destroyed", _escapes(table, tile, defender))
    else:
        after = _survivor(table, tile, land, defender, result.hp_left[DEFENDER])
        weaker = economy.current_hp(table.content, after) < economy.current_hp(table.content, land)
        table.set_land(tile, after, "wounded" if weaker else "strengthened")
    table.put_away(invader.seat, invader.creature, result.outcome == Outcome.HELD or _escapes(table, tile, invader))


def _escapes(table: Table, tile: int, fallen: Fighter) -> bool:
    if escapes := "escape" in fallen.words:
        table.tell(events.AbilityUsed(tile, fallen.creature, "escape"))
    return escapes


def _survivor(table: Table, tile: int, land: Land, fighter: Fighter, hp_left: int) -> Land:
    wounds = land.wounds + max(fighter.hp - hp_left - fighter.shield, 0)
    if wounds and "regenerate" in fighter.words:
        table.tell(events.AbilityUsed(tile, fighter.creature, "regenerate"))
        wounds = 0
    if growth := fighter.words.get("grow", 0):
        table.tell(events.AbilityUsed(tile, fighter.creature, "grow"))
    return replace(land, wounds=wounds, extra_strike=land.extra_strike + growth, extra_hp=land.extra_hp + growth)
