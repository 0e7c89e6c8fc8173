"""A finished game of the Circuit with every seat taken."""

from pour_decisions.core.game import play_out
from pour_decisions.storage.run import Run

SEED = "1234567890" * 2


def finished(mode):
    run = Run.start(mode, SEED, {"seats": "human,random,human,random", "map": "crossroads"})
    run.game.state.round = mode.content.rules.max_rounds - 5
    for _ in play_out(mode.new_bot("random", SEED), run.game):
        pass
    return run


ARRANGEMENTS = {"circuit_result": finished}
