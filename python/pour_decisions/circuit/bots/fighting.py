"""Whether to invade, and which item to use. A rival's item is unknown, so a common one is allowed for."""

from dataclasses import replace

from pour_decisions.circuit import combat, pours
from pour_decisions.circuit.actions import Action, Pass, UseItem
from pour_decisions.circuit.bots.appraisal import CARD, Appraisal
from pour_decisions.circuit.combat import Forecast, Outcome
from pour_decisions.circuit.state import Battle, Land, Phase

_LIKELY_ITEM = 20
"""The HP or strike that a rival's item is taken to add."""
_ITEM_CHANCE = 0.4
_LIKELY_POUR = 0.6
"""Of the cap, before the beaker is seen."""


def invasion_gain(appraisal: Appraisal, slot: int) -> float:
    """Over paying the toll, with the best item that could follow."""
    content, state, player = appraisal.content, appraisal.state, appraisal.player
    creature = content.creatures[player.hand[slot]]
    budget, stakes = player.magic - creature.cost, _stakes(appraisal, creature.id)
    items = [content.items[card] for card in player.hand if card in content.items]
    gains = []
    for item in (None, *(item for item in items if item.cost <= budget)):
        battle = Battle(player.tile, creature.id, invader_item=item.id if item else None)
        forecast = combat.forecast(content, state, battle, (2 if item else 1, 0))
        expected = _expected(appraisal, forecast, int(forecast.cap * _LIKELY_POUR), stakes)
        gains.append(expected - (item.cost + CARD if item else 0))
    return max(gains) - creature.cost


def choose_item(appraisal: Appraisal) -> Action:
    game, hand = appraisal.game, appraisal.player.hand
    if not (choices := [action for action in game.legal_actions() if isinstance(action, UseItem)]):
        return Pass()
    invasion, stakes = game.invasion, _stakes(appraisal, game.state.current_battle.creature)
    record = pours.run_to_rest(invasion, invasion.best_mouth(), 0)

    def worth(action: Action) -> float:
        slot = action.slot if isinstance(action, UseItem) else None
        forecast = game.forecast(slot)
        bonus = pours.bonus_of(game.content.rules.pour, record, forecast.pour_percent).strike
        cost = 0 if slot is None else game.content.cards[hand[slot]].cost + CARD
        return _expected(appraisal, forecast, bonus, stakes) - cost

    return max([Pass(), *choices], key=worth)


def _stakes(appraisal: Appraisal, creature: str) -> dict[Outcome, float]:
    """What each outcome is worth to the deciding seat, against the land being held."""
    state = appraisal.state
    tile, sign = state.player.tile, 1 if appraisal.seat == state.turn else -1
    land = state.lands[tile]
    toll = 0 if state.player.free_toll else sign * appraisal.game.toll(tile) * (1 + 1 / (len(state.players) - 1))
    return {
        Outcome.CONQUERED: appraisal.gain_with(tile, land.taken_by(state.turn, creature)) + toll,
        Outcome.BOTH_FELL: appraisal.gain_with(tile, Land(land.element, land.level)) + toll,
        Outcome.HELD: 0,
        Outcome.REPELLED: -sign * CARD,
    }


def _expected(appraisal: Appraisal, forecast: Forecast, bonus: int, stakes: dict[Outcome, float]) -> float:
    invader, defender = forecast.invader, forecast.defender
    if appraisal.state.phase == Phase.DEFENDER_ITEM:
        own, rival = defender, invader
        armed = replace(forecast, invader=replace(invader, strike=invader.strike + _LIKELY_ITEM))
    else:
        own, rival = invader, defender
        armed = replace(forecast, defender=replace(defender, hp=defender.hp + _LIKELY_ITEM))
    chance = _ITEM_CHANCE if appraisal.state.players[rival.seat].hand and "disarm" not in own.words else 0
    return (1 - chance) * stakes[forecast.result(bonus).outcome] + chance * stakes[armed.result(bonus).outcome]
