"""Every action that the deciding seat may take."""

from collections.abc import Iterator

from pour_decisions.circuit import actions, economy, effects, pours, refusals
from pour_decisions.circuit.actions import Action
from pour_decisions.circuit.content.cards import CARD_KINDS
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.content.loading import CircuitContent
from pour_decisions.circuit.content.rules import MAX_LEVEL
from pour_decisions.circuit.state import CircuitState, Phase


def legal_actions(content: CircuitContent, state: CircuitState) -> list[Action]:
    legal = [action for action in _candidates(content, state) if action.refusal(content, state) is None]
    return [*legal, actions.Pass()] if state.phase in actions.Pass.phases else legal


def _candidates(content: CircuitContent, state: CircuitState) -> Iterator[Action]:
    player, slots = state.decider, range(len(state.decider.hand))
    match state.phase:
        case Phase.TURN | Phase.MAGIC:
            for slot, card in enumerate(refusals.castable(state)):
                if refusals.spell_refusal(content, state, slot) is None:
                    yield from (actions.Cast(slot, at) for at in effects.targets(content, state, content.spells[card]))
            if state.phase == Phase.TURN:
                yield actions.Roll()
        case Phase.BRANCH:
            yield from map(actions.Go, content.maps[state.map_id].tiles[player.tile].next)
        case Phase.LAND:
            yield from map(actions.Summon, slots)
            yield from map(actions.Invade, slots)
            for tile in refusals.lands_in_reach(state):
                yield from (actions.LevelUp(tile, level + 1) for level in range(state.lands[tile].level, MAX_LEVEL))
        case Phase.CARD_BUY:
            yield from map(actions.BuyCard, range(len(state.offers)))
        case Phase.CARD_GIVE:
            yield from map(actions.TakeCard, CARD_KINDS)
        case Phase.BASE:
            vacant = [tile for tile, land in state.lands.items() if land.owner is None]
            yield from (actions.Place(slot, tile) for slot in slots for tile in vacant)
        case Phase.INVADER_ITEM | Phase.DEFENDER_ITEM:
            yield from map(actions.UseItem, slots)
        case Phase.POUR:
            rules = content.rules.pour
            yield from (actions.Pour(x, angle) for x in pours.aim_columns(rules) for angle in pours.aim_angles(rules))
        case Phase.MAGIC_STONE | Phase.DEBT:
            yield from _trades(content, state)
        case Phase.DISCARD:
            yield from map(actions.Discard, slots)


def _trades(content: CircuitContent, state: CircuitState) -> Iterator[Action]:
    player = state.player
    for element, held, price in zip(ELEMENTS, player.stones, economy.prices(content, state), strict=True):
        yield from (actions.SellStones(element, count + 1) for count in range(held))
        if state.phase == Phase.MAGIC_STONE:
            yield from (actions.BuyStones(element, count + 1) for count in range(player.magic // price))
    if state.phase == Phase.DEBT:
        yield from map(actions.SellLand, economy.lands_of(state, state.turn))
