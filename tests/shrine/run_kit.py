"""Small runs for testing one rule at a time."""

from dataclasses import replace
from functools import cache

import pytest

from pour_decisions.core.errors import IllegalActionError
from pour_decisions.shrine.actions import Advance, StartDefence
from pour_decisions.shrine.build_actions import Work
from pour_decisions.shrine.content import load_content
from pour_decisions.shrine.mode import ShrineMode
from pour_decisions.shrine.models import Wave
from pour_decisions.shrine.state import Nest

CONTENT = load_content()
RULES = CONTENT.rules
MODE = ShrineMode(CONTENT)
WEST, NORTH, EAST, ASLEEP = Nest(22, 32, 1, "imp"), Nest(32, 5, 1, "oni"), Nest(58, 30, 1, "imp"), Nest(5, 58, 9, "imp")
THE_END = 100_000


@cache
def mode_with(**enemies):
    """Every round is one swarm of these."""
    waves = (Wave(enemies=enemies, swarms=1, interval=1),) * len(CONTENT.waves.waves)
    return ShrineMode(replace(CONTENT, waves=CONTENT.waves.model_copy(update={"waves": waves, "first_swarm": 0})))


def flat_game(mode=MODE, options=None, **changes):
    """A level, dry field with the shrine at 31 to 33, and one nest close by in the west."""
    game = mode.new_game("test", options)
    for name, value in {"heights": ("2" * 64,) * 64, "springs": (), "nests": (WEST,), **changes}.items():
        assert hasattr(game.state, name), name
        setattr(game.state, name, value)
    return game


def rich_game(mode=MODE, **changes):
    """Everything is unlocked and affordable."""
    game = flat_game(mode, **{"round": 10, "labour": 5000, **changes})
    game.state.town = (replace(game.state.town[0], houses=400),)
    return game


def work(game, tool, *tiles):
    return game.apply(Work(tool, tiles))


def fight(game):
    game.apply(StartDefence())
    return game.apply(Advance(THE_END))


def standing(game, kind):
    return [building.tile for building in game.state.buildings if building.kind == kind]


def assert_refused(game, action, words):
    before = game.hash()
    with pytest.raises(IllegalActionError, match=words):
        game.apply(action)
    assert game.hash() == before
