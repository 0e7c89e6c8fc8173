"""Each of the Circuit's decisions, on a crowded board. Each is reached by a real roll."""

from dataclasses import replace

from pour_decisions.circuit import actions
from pour_decisions.circuit.state import Land, Phase
from pour_decisions.circuit.table import Table
from pour_decisions.storage.run import Run

SEED = "1234567890" * 2
FULL_TABLE = {"seats": "human,greedy,speculator,random", "map": "crossroads"}
CREATURE, ITEM, SPELL_ON_NUMBER, SPELL_ON_RIVAL, SPELL_ON_LAND, DEMANDING_CREATURE = range(6)


def _hand(content):
    def spell(target):
        return next(card.id for card in content.spells.values() if card.target == target)

    creatures = content.creatures.values()
    plain = next(card.id for card in creatures if not card.lands_required and not card.abilities and not card.arrival)
    demanding = max(creatures, key=lambda card: card.lands_required).id
    item = next(iter(content.items))
    return plain, item, spell("number"), spell("rival"), spell("rival_land"), demanding, item


def crowded(mode, options=None):
    """Three lands in four are held, and seat 0 is about to roll."""
    run = Run.start(mode, SEED, options or FULL_TABLE)
    state, creatures = run.game.state, [c.id for c in mode.content.creatures.values() if not c.board]
    for place, (tile, land) in enumerate(list(state.lands.items())):
        state.round = 1 + place
        if place % 4 != 3:
            held = Land(land.element, 1 + place * 2 % 3, place % len(state.players), creatures[place % len(creatures)])
            Table(mode.content, state).set_land(tile, held, "summoned")
    for seat, player in enumerate(state.players):
        player.hand, player.magic, player.stones = _hand(mode.content), 1234 - 200 * seat, (12, 0, 3, 1)
    return run


def stop_on(run, tile, steps=1):
    game = run.game
    player = game.state.player
    player.tile, player.fixed_roll = next(each.id for each in game.map.tiles if each.next == (tile,)), steps
    run.apply(actions.Roll())
    return run


def _first(run, wanted):
    """The first such tile that a plain step leads to."""
    tiles = run.game.map.tiles
    entered = {tile.next[0] for tile in tiles if len(tile.next) == 1}
    return next(tile.id for tile in tiles if tile.id in entered and wanted(tile, run.game.state.lands.get(tile.id)))


def _special(kind):
    return lambda run: stop_on(run, _first(run, lambda tile, land: tile.kind == kind))


def _land_of(owner):
    return lambda run: stop_on(run, _first(run, lambda tile, land: land is not None and land.owner == owner))


def _branch(run):
    stop_on(run, _first(run, lambda tile, land: len(tile.next) > 1), 4)


def _invader_item(run):
    _land_of(1)(run).apply(actions.Invade(CREATURE))


def _defender_item(run):
    run.game.state.turn = 1
    _land_of(0)(run).apply(actions.Invade(CREATURE))
    run.apply(actions.UseItem(0))


def _pour(run):
    _invader_item(run)
    run.apply(actions.UseItem(0))
    run.apply(actions.UseItem(ITEM))


def _debt(stones):
    def arrange(run):
        state = _land_of(1)(run).game.state
        state.player.magic, state.player.stones = 7, stones
        tile = state.player.tile
        Table(run.game.content, state).set_land(tile, replace(state.lands[tile], level=2), "level")
        run.apply(actions.Pass())

    return arrange


def _discard(run):
    _special("card_give")(run).apply(actions.TakeCard("creature"))


DECISIONS = {
    "turn": lambda run: None,
    "branch": _branch,
    "vacant": _land_of(None),
    "own": _land_of(0),
    "rival": _land_of(1),
    **{kind: _special(kind) for kind in ("card_buy", "card_give", "magic_stone", "magic", "base")},
    Phase.INVADER_ITEM.value: _invader_item,
    Phase.DEFENDER_ITEM.value: _defender_item,
    "pour": _pour,
    "debt_of_stones": _debt((12, 0, 3, 1)),
    "debt_of_lands": _debt((0, 0, 0, 0)),
    "discard": _discard,
}


def at_decision(mode, name, options=None):
    run = crowded(mode, options)
    DECISIONS[name](run)
    return run


ARRANGEMENTS = {"circuit_board": crowded}
