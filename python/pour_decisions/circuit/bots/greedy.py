"""Takes the choice that looks best one step ahead. Its appraisal counts its stones, so it raises their price too."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pour_decisions.circuit import actions, effects, refusals, tolls
from pour_decisions.circuit.actions import Action
from pour_decisions.circuit.bots import casting, fighting, trading
from pour_decisions.circuit.bots.appraisal import CARD, Appraisal
from pour_decisions.circuit.content.cards import CARD_KINDS
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import Phase
from pour_decisions.circuit.table import Table

_RESERVE = 100
"""Magic kept back from levels, for the next creature or item."""
_WANTED_IN_HAND = {"creature": 3, "item": 2, "spell": 1}

Scored = Iterable[tuple[float, Action]]


class GreedyBot:
    def __init__(self, appetite: trading.Appetite = trading.SAVING) -> None:
        self._appetite = appetite

    def decide(self, game: CircuitGame) -> Action:
        appraisal = Appraisal(game)
        match game.phase:
            case Phase.TURN:
                return _best([(CARD, actions.Roll()), *_casts(appraisal)])
            case Phase.MAGIC:
                return _best([(0, actions.Pass()), *_casts(appraisal)])
            case Phase.LAND | Phase.BASE:
                return _best((_land_gain(appraisal, action), action) for action in game.legal_actions()[::-1])
            case Phase.BRANCH:
                ways = game.map.tiles[game.state.player.tile].next
                return actions.Go(max(ways, key=appraisal.way_worth))
            case Phase.CARD_BUY:
                return _best([(0, actions.Pass()), *_purchases(appraisal)])
            case Phase.CARD_GIVE:
                return _take_card(appraisal)
            case Phase.MAGIC_STONE:
                return trading.trade(appraisal, self._appetite)
            case Phase.INVADER_ITEM | Phase.DEFENDER_ITEM:
                return fighting.choose_item(appraisal)
            case Phase.POUR:
                return game.auto_aim()
            case Phase.DEBT:
                return _best(_sales(appraisal))
        hand = appraisal.player.hand
        return _best((-casting.keeping_worth(appraisal, card), actions.Discard(n)) for n, card in enumerate(hand))


def _best(choices: Scored) -> Action:
    """The first of equals."""
    return max(choices, key=lambda choice: choice[0])[1]


def _casts(appraisal: Appraisal) -> Iterator[tuple[float, Action]]:
    content, state = appraisal.content, appraisal.state
    cards = refusals.castable(state)
    for slot, card in enumerate(cards):
        if card in content.spells and card not in cards[:slot] and not refusals.spell_refusal(content, state, slot):
            gain, target = casting.best_cast(appraisal, content.spells[card])
            yield gain, actions.Cast(slot, target)


def _land_gain(appraisal: Appraisal, action: Action) -> float:
    game, state = appraisal.game, appraisal.state
    match action:
        case actions.Summon(slot):
            return _summoning_gain(appraisal, slot, state.player.tile)
        case actions.Place(slot, tile):
            return _summoning_gain(appraisal, slot, tile)
        case actions.Invade(slot):
            return fighting.invasion_gain(appraisal, slot)
        case actions.LevelUp(tile, level):
            cost, underfoot = game.level_cost(tile, level), state.lands.get(state.player.tile)
            due = game.toll(state.player.tile) if underfoot and underfoot.owner not in (None, state.turn) else 0
            if state.player.magic - cost - due < _RESERVE:
                return -1
            return appraisal.gain_with(tile, replace(state.lands[tile], level=level)) - cost
    return 0


def _summoning_gain(appraisal: Appraisal, slot: int, tile: int) -> float:
    state, land = appraisal.state, appraisal.state.lands[tile]
    creature, table = appraisal.content.creatures[state.player.hand[slot]], Table(appraisal.content, state.copy())
    effects.settle(table, tile, land.taken_by(state.turn, creature.id), "summoned")
    drawn = len(table.state.player.hand) - len(state.player.hand)
    return appraisal.gain(table.state) - creature.cost + CARD * (drawn - (land.creature is None))


def _purchases(appraisal: Appraisal) -> Iterator[tuple[float, Action]]:
    game, player = appraisal.game, appraisal.player
    crowding = CARD * (len(player.hand) >= game.content.rules.hand_limit)
    for slot, card in enumerate(game.state.offers):
        if (price := game.offer_price(slot)) <= player.magic:
            yield casting.keeping_worth(appraisal, card) - price - crowding, actions.BuyCard(slot)


def _take_card(appraisal: Appraisal) -> Action:
    cards, player = appraisal.content.cards, appraisal.player
    held, left = ([cards[card].kind for card in pile] for pile in (player.hand, player.deck))
    kinds = [kind for kind in CARD_KINDS if kind in left]
    return actions.TakeCard(min(kinds, key=lambda k: held.count(k) - _WANTED_IN_HAND[k])) if kinds else actions.Pass()


def _sales(appraisal: Appraisal) -> Iterator[tuple[float, Action]]:
    """The fewest stones that cover the debt, or else the land whose loss hurts least for what it raises."""
    game, player = appraisal.game, appraisal.player
    short = game.state.debt - player.magic
    for element, held, price in zip(ELEMENTS, player.stones, game.prices, strict=True):
        if held:
            yield -held, actions.SellStones(element, min(-(-short // price), held))
    for tile in () if any(player.stones) else game.lands_of(game.seat):
        table = Table(game.content, game.state.copy())
        tolls.sell_land(table, tile)
        yield appraisal.gain(table.state) / max(min(game.land_value(tile), short), 1), actions.SellLand(tile)
