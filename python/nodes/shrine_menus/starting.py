"""Starts runs from the Shrine's menus."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from nodes.common.questions import Question
from pour_decisions.career.keeper import keeper_of
from pour_decisions.career.shrine_keeper import ShrineKeeper
from pour_decisions.content.text import text
from pour_decisions.shrine.game import ShrineGame

if TYPE_CHECKING:
    from nodes.main.Main import Main


def shrine_keeper(shell: Main) -> ShrineKeeper:
    return cast(ShrineKeeper, keeper_of(shell.mode))


def offer_run(shell: Main, seed: str) -> None:
    """Starts it, after asking if it would replace a run in progress or a save that awaits mending."""
    if shell.director.animating:
        return
    saved = shell.player.saved_run(shell.mode)

    def begin() -> None:
        shell.begin_run(seed)

    if saved is not None:
        game = cast(ShrineGame, saved.game)
        fate = text(
            "It ends in round {round} and cannot be continued. Points that it pays: {points}.",
            round=game.state.round,
            points=f"{game.points:,}",
        )
        shell.push("confirm", Question(text("Replace your run in progress?"), fate, text("Replace it"), begin))
    elif shell.player.save_problem(shell.mode):
        fate = text("The file that cannot be loaded is kept beside the new save, under another name.")
        shell.push("confirm", Question(text("Start over without mending your save?"), fate, text("New run"), begin))
    else:
        begin()
