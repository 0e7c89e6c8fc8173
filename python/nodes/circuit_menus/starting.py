"""Starts games of the Circuit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nodes.common.questions import Question
from pour_decisions.circuit.content.loading import RANDOM, CircuitContent
from pour_decisions.circuit.mode import CircuitMode
from pour_decisions.circuit.options import make_options
from pour_decisions.circuit.state import HUMAN
from pour_decisions.content.text import text
from pour_decisions.core.errors import SnapshotError
from pour_decisions.core.game import Options

if TYPE_CHECKING:
    from nodes.main.Main import Main

USUAL_BOT = "greedy"
NOBODY = ""
"""Who takes an empty seat."""


def content_of(shell: Main) -> CircuitContent:
    assert isinstance(shell.mode, CircuitMode)
    return shell.mode.content


def quick_options(content: CircuitContent) -> dict[str, str]:
    """The player goes first, against one bot."""
    return make_options([(HUMAN, RANDOM), (USUAL_BOT, RANDOM)], content.rules.default_map)


def offer_game(shell: Main, seed: str, options: Options) -> None:
    """Starts it, after asking if it would replace a game in progress."""
    if shell.busy:
        return
    try:
        shell.mode.new_game(seed, options)
    except SnapshotError as error:
        # A past game may name a card or a map that is gone.
        shell.notify(text("That game cannot be started: {cause}", cause=error.cause))
        return
    saved = shell.player.saved_run(shell.mode)
    if saved is None or not saved.recording.steps:
        shell.begin_run(seed, options)
        return
    heading, consequences = (
        text("Replace your game in progress?"),
        text("It cannot be continued afterwards. Its replay is kept."),
    )
    shell.push("confirm", Question(heading, consequences, text("Replace it"), lambda: shell.begin_run(seed, options)))
