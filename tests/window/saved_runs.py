"""Writes saves that would take an hour of play to reach, so that a test can continue them."""

from dataclasses import replace
from decimal import Decimal
from itertools import cycle, islice

from pour_decisions.content.descriptions import effect_text
from pour_decisions.content.text import name_of
from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Collect, Pour, StartRound
from pour_decisions.lab.schedule import final_round
from pour_decisions.lab.state import Offer, OpenPack, OwnedCatalyst, Phase, Shop, Vial
from pour_decisions.modes import get_mode
from pour_decisions.storage.player import Player


def write_save(arrange, seed="SAVED", **options):
    """`arrange(game)` may do anything to a new game."""
    with Player() as player:
        run = player.start_run(get_mode("lab"), seed, {"locked": "none", **options})
        arrange(run.game)
        run.after_action(run)
        # No ceremony for what the arranging earned gets in a test's way.
        player.change_career(run.mode, lambda career: career.finding("revealed", run.mode.content.unlocks))
    return run.game


def win_round(game):
    game.apply(StartRound())
    played = game.state.current_round
    played.score = played.target
    game.apply(Pour(0, 48))


def wordiest(content, kind, count):
    def length(object_id):
        return len(name_of(kind, object_id)) + len(effect_text(content, kind, object_id))

    return tuple(sorted(content.collection(kind), key=length, reverse=True)[:count])


def crowd(game, round_index):
    """As much of everything as a run can hold, with the longest texts."""
    content, state = game.content, game.state
    state.round_index = state.rounds_played = round_index
    state.upgrades = tuple(content.upgrades)
    state.mods = wordiest(content, "mod", game.stats.mod_slots)
    state.catalysts = tuple(OwnedCatalyst(name, 8) for name in wordiest(content, "catalyst", game.stats.slots))
    state.bosses = wordiest(content, "boss", 2)
    pairs = zip(cycle(content.vials), cycle((None, *content.modifiers)))
    state.deck = tuple(Vial(name, 100 + n, modifier) for n, (name, modifier) in enumerate(islice(pairs, 45)))
    state.money = 1234


def crowded_pack(game):
    """Deep in Endless, in a full shop before a boss."""
    content = game.content
    crowd(game, round_index=154)
    game.state.won = True
    win_round(game)
    game.apply(Collect())
    shelf = {"modifier": 1, "catalyst": 2, "mod": 1, "pack": 2, "upgrade": 1}
    state = game.state
    state.shop = Shop(tuple(Offer(kind, name) for kind, n in shelf.items() for name in wordiest(content, kind, n)))
    state.pack, state.phase = OpenPack(vials=state.deck[:5]), Phase.PACK


def crowded_victory(game):
    """The last boss has fallen to a chain that earns a breakthrough."""
    crowd(game, final_round(game.content))
    win_round(game)
    played = game.state.current_round
    played.history = (replace(played.history[0], depth=game.content.rules.breakthrough.depth),)
    game.state.best_pour = Score.from_log10(Decimal("456.09"), digits=3)
