"""Shrine runs for the field's tests and pictures. They need no engine."""

from dataclasses import replace

from pour_decisions.core.game import ask_bot
from pour_decisions.shrine.actions import ClaimVictory, StartDefence
from pour_decisions.storage.run import Run

SEED = "20"


def built_up(mode, round_number, seed=SEED):
    """The greedy bot's castle in that round, with all the labour that it wants and no defence fought."""
    run = Run.start(mode, seed)
    game, bot = run.game, mode.new_bot("greedy", seed)
    state = game.state
    state.round, state.labour = round_number, 220 * round_number
    state.town = tuple(replace(district, houses=2 * round_number + 2) for district in state.town)
    while not isinstance(action := ask_bot(bot, game), StartDefence | ClaimVictory):
        game.apply(action)
    game.state.labour = game.labour_cap
    return run


def _fullest(mode):
    run = built_up(mode, mode.content.rules.victory_rounds)
    state = run.game.state
    state.round, state.seals, state.skills = state.round + 1, 2, ("powder_traps",)
    state.experience = mode.content.battle.maiden.levels[0]
    return run


ARRANGEMENTS = {"shrine_field": _fullest}
