"""Puts a window on the round screen."""

from pour_decisions.lab.actions import StartRound
from pour_decisions.modes import get_mode
from pour_decisions.storage.player import Player


def save_round(seed, options=None, arrange=lambda game: None, actions=()):
    """Saves a run in a round, and returns the same game to play without the engine."""
    with Player() as player:
        run = player.start_run(get_mode("lab"), seed, options or {})
        arrange(run.game)
        for action in (StartRound(), *actions):
            run.apply(action)
        return run.game.copy()


def resume(open_window, **options):
    window = open_window(**options)
    window.settle("title")
    window.keys("Return")
    window.settle("round")
    return window
