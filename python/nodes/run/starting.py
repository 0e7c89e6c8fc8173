"""Starts runs: the player's, and samples that only illustrate."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from nodes.common.questions import Question
from nodes.run.career import lab_keeper
from pour_decisions.content.text import text
from pour_decisions.core.errors import SnapshotError
from pour_decisions.core.game import Mode, Options
from pour_decisions.lab.actions import StartRound
from pour_decisions.lab.game import LabGame

if TYPE_CHECKING:
    from nodes.main.Main import Main


def offer_run(shell: Main, seed: str, options: Options) -> None:
    """Starts it, after asking if it would replace a run in progress."""
    if shell.director.animating:
        return
    try:
        shell.mode.new_game(seed, options)
    except SnapshotError as error:
        # A past run may name a deck or a beaker that is gone.
        shell.notify(text("That game cannot be started: {cause}", cause=error.cause))
        return
    if saved := shell.player.saved_run(shell.mode):
        shell.push("confirm", replacing(cast(LabGame, saved.game), lambda: shell.begin_run(seed, options)))
    else:
        shell.begin_run(seed, options)


def replacing(saved: LabGame, proceed: Callable[[], None]) -> Question:
    consequences = text("It cannot be continued afterwards. Its replay and its research are kept.")
    return Question(text("Replace your run in progress?"), consequences, text("Replace it"), proceed, saved)


def offer_tutorial(shell: Main) -> None:
    offer_run(shell, lab_keeper(shell).content.tutorial.seed, {"tutorial": "yes"})


def sample_game(mode: Mode, options: Options) -> LabGame:
    """A first round. Its seed is no run's, so it gives nothing away."""
    game = cast(LabGame, mode.new_game("SAMPLE", options))
    game.apply(StartRound())
    return game
