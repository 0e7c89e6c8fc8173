"""Starts a run for the player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nodes.support.timeline import Script
from pour_decisions.core.game import Options

if TYPE_CHECKING:
    from nodes.main.Main import Main


def begin_run(shell: Main, seed: str, options: Options) -> Script:
    run = yield from shell.work(lambda: shell.player.start_run(shell.mode, seed, options))
    shell.start_run(run)
