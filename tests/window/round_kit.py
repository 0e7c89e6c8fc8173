"""Puts a window on the round screen."""

from pour_decisions.lab.actions import StartRound
from pour_decisions.modes import get_mode
from pour_decisions.storage.player import Player


def save_round(seed, options=None, arrange=lambda game: None):
    """Saves a run at the start of a round, and returns the same game to play without the engine."""
    with Player() as player:
        run = player.start_run(get_mode("lab"), seed, options or {})
        arrange(run.game)
        run.apply(StartRound())
        return run.game.copy()


def resume(open_window, **options):
    window = open_window(**options)
    window.settle("title")
    window.keys("Return")
    window.settle("round")
    return window
