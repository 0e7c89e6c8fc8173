"""Sets up Circuit positions. On the diamond, 1-3 are neutral, 7-8 fire, 9 and 11-12 water, 13-14 wind, 17-19 earth."""

from dataclasses import replace
from functools import cache

import pytest

from pour_decisions.circuit import pours
from pour_decisions.circuit.actions import Cast, Invade, Pass, Pour, Roll, UseItem
from pour_decisions.circuit.mode import CircuitMode
from pour_decisions.circuit.state import Bay, Phase, PricePoint
from pour_decisions.core.errors import IllegalActionError
from pour_decisions.core.game import ask_bot

MODE = CircuitMode()
CONTENT = MODE.content
RULES = CONTENT.rules
CARDS = CONTENT.cards
BUY, GIVE, STONE, CHECKPOINT, MAGIC, BASE = 4, 5, 6, 10, 15, 16


def table(hand=(), rival_hand=(), magic=1000, seed="test", **options):
    game = MODE.new_game(seed, {"seats": "human,greedy", **options})
    me, rival = game.state.players[:2]
    me.hand, me.magic, rival.hand = tuple(hand), magic, tuple(rival_hand)
    return game


def put(game, tile, seat, creature="homunculus", **changes):
    state = game.state
    state.lands[tile] = replace(state.lands[tile], owner=seat, creature=creature, **changes)
    state.price_history += (PricePoint(state.round, game.prices),)
    return game


def move(game, start, steps):
    game.state.player.tile, game.state.player.fixed_roll = start, steps
    return game.apply(Roll())


def stop_on(game, tile):
    return move(game, (tile - 1) % len(game.map.tiles), 1)


def me(game):
    return game.state.players[0]


def rival(game):
    return game.state.players[1]


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def value(card, word):
    parts = [part for key in ("abilities", "arrival", "effects") for part in getattr(CARDS[card], key, ())]
    return next(part.value for part in parts if part.do == word)


def refuses(game, action, words):
    before = game.hash()
    with pytest.raises(IllegalActionError, match=words):
        game.apply(action)
    assert game.hash() == before
    assert action not in game.legal_actions()


def cast(game, spell, target=None):
    game.state.player.hand, game.state.spell_cast = (spell, *game.state.player.hand), False
    return game.apply(Cast(0, target))


def invasion(invader, defender, items=(None, None), tile=1, prepare=None, **land):
    """A battle that waits for its pour. Seat 0 invades."""
    game = put(table([invader, *filter(None, items[:1])], filter(None, items[1:])), tile, 1, defender, **land)
    if prepare:
        prepare(game)
    stop_on(game, tile)
    game.apply(Invade(0))
    while game.phase != Phase.POUR:
        game.apply(UseItem(0) if items[game.seat] else Pass())
    return game


def miss(game):
    """Fills the beaker with a cup that the material leaves alone, and aims into it."""
    for cup in CONTENT.cups:
        game.state.battle = replace(game.state.battle, bays=(Bay(cup, False),) * 4)
        if not pours.run_to_rest(game.invasion, x := game.invasion.mouths[0], 0).families:
            return Pour(x)
    raise LookupError("the material reacts with every cup")


def fight(*arguments, **keywords):
    """The battle with no bonus from its pour: the game after it, and its events."""
    game = invasion(*arguments, **keywords)
    return game, game.apply(miss(game))


@cache
def played(seed, seats="greedy,random", map_id="diamond"):
    """Every step of a bots' game: the game before, the action, its events and the game after."""
    game, bot, steps = MODE.new_game(seed, {"seats": seats, "map": map_id}), MODE.new_bot("greedy", seed), []
    while not game.over:
        before, action = game.copy(), ask_bot(bot, game)
        steps.append((before, action, game.apply(action), game.copy()))
    return steps
