"""The player's long game, as the screens read it. Changes go to the rules' thread, which makes all the others."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, cast

from pour_decisions.career.keeper import keeper_of
from pour_decisions.career.lab_keeper import LabKeeper
from pour_decisions.career.record import Career
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.main.Main import Main


def lab_keeper(shell: Main) -> LabKeeper:
    return cast(LabKeeper, keeper_of(shell.mode))


def career_of(shell: Main) -> Career:
    return shell.player.career(shell.mode)


def change_career(shell: Main, change: Callable[[Career], Career]) -> None:
    if not shell.watching:
        shell.submit(lambda: shell.player.change_career(shell.mode, change))


def mark_read(shell: Main, kind: str, items: Collection[str]) -> None:
    change_career(shell, lambda career: career.having_read(kind, items))


def reveal_unlocks(shell: Main) -> None:
    """Shows any that the player has not been shown, such as those of a run that was given up."""
    if not shell.watching and (bundles := lab_keeper(shell).unrevealed(career_of(shell))):
        shell.push("unlock", *bundles)


def how_to_unlock(keeper: LabKeeper, career: Career, bundle: str) -> str:
    short = max(keeper.price(bundle) - keeper.points(career), 1)
    return text("Opens with {points} more research. Every run earns some.", points=f"{short:,}")


def record_line(shell: Main) -> str:
    progress = shell.player.progress(shell.mode.name)
    return text("Runs won: {wins} of {runs}", runs=progress.runs, wins=progress.wins) if progress.runs else ""
