"""Starts the game or the editor."""

from collections.abc import Sequence
from pathlib import Path

from pour_decisions.core.paths import project_root
from pour_decisions.launcher import machine
from pour_decisions.launcher.build import build_project
from pour_decisions.launcher.engine import find_engine
from pour_decisions.launcher.process import run_engine


def prepare_project() -> Path:
    """Finds the engine, builds the addon and imports the assets. Returns the engine."""
    machine.require(machine.TO_BUILD)
    engine = find_engine()
    build_project(project_root(), engine)
    return engine


def run_game(user_args: Sequence[str], *, headless: bool, strict: bool) -> int:
    """Plays, and returns the exit status: with `strict`, 1 after any exception, engine error or leak.

    The engine works in the project's folder, so paths among `user_args` must be absolute.
    """
    options = ["--headless"] if headless else _window_options()
    return run_engine([prepare_project(), "--path", project_root(), *options, "--", *user_args], strict=strict)


def run_editor() -> int:
    options = _window_options()
    return run_engine([prepare_project(), "--path", project_root(), *options, "--editor"], strict=False)


def _window_options() -> list[str]:
    options = machine.window_options()
    machine.require([*machine.TO_BUILD, *machine.TO_DRAW])
    return options
