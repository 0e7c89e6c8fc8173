"""Starts the game or the editor: from a checkout, an installed package or an exported build, on either host."""

import sys
from collections.abc import Sequence
from pathlib import Path

from pour_decisions.core.paths import is_checkout, project_root
from pour_decisions.launcher import machine, upstream, workspace
from pour_decisions.launcher.build import build_project
from pour_decisions.launcher.engine import find_engine
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.exported import exported_launch, is_exported
from pour_decisions.launcher.locking import exclusive
from pour_decisions.launcher.logs import announce_failure, new_engine_log
from pour_decisions.launcher.platforms import Platform, this_platform
from pour_decisions.launcher.process import Launch, in_project, run_engine
from pour_decisions.launcher.progress import say

_OUR_HOST_RUNS_HERE = sys.platform == "linux"


def prepare_project() -> Path:
    """Finds the engine, builds our host and imports the assets. Returns the engine."""
    return Path(on_our_host().command[0])


def on_our_host() -> Launch:
    if not _OUR_HOST_RUNS_HERE:
        raise SetupError(
            f"the game's own Python host runs only on Linux. Set {upstream.VARIABLE} to a py4godot release"
        )
    machine.require(machine.TO_BUILD)
    engine, root = find_engine(), project_root()
    if not is_checkout():
        root = workspace.workspace_folder("installed")
        with exclusive(root / "build" / "project.lock", "copying the project"):
            files = workspace.project_files([*workspace.GAME, *workspace.OUR_HOST])
            workspace.mirror(files, root, root / "build" / "mirror.json")
    build_project(root, engine)
    return in_project(engine, root)


def on_upstream(release: upstream.Release, *targets: Platform) -> Launch:
    platforms = (this_platform(), *targets)
    for platform in platforms:
        release.interpreter(platform)  # A wrong release is refused before any download.
    return upstream.prepare(release, platforms, find_engine())


def game_launch() -> Launch:
    if is_exported():
        return exported_launch(project_root())
    release = upstream.named_release()
    return on_our_host() if release is None else on_upstream(release)


def run_game(user_args: Sequence[str], *, headless: bool, strict: bool) -> int:
    """Plays, and returns the exit status: with `strict`, 1 after any exception, engine error or leak.

    The engine works in the project's folder, so paths among `user_args` must be absolute.
    """
    if strict or headless:
        options = ["--headless"] if headless else _window_options()
        return run_engine(game_launch().plus(*options, "--", *user_args), strict=strict)
    try:
        options = _window_options()
        launch = game_launch().plus(*options, "--", *user_args)
    except SetupError as error:
        announce_failure(str(error))
        raise
    with new_engine_log() as log:
        status = run_engine(launch, strict=False, log=log)
    if status:
        announce_failure(None, Path(log.name) if log else None)
    return status


def run_editor() -> int:
    refuse_in_export("the editor")
    options = _window_options()
    # Our host edits the checkout itself, so it is preferred wherever it runs.
    release = None if _OUR_HOST_RUNS_HERE else upstream.named_release()
    launch = on_our_host() if release is None else on_upstream(release)
    if launch.folder != project_root():
        say(f"The editor opens a working copy, and what you save stays there: {launch.folder}")
    return run_engine(launch.plus(*options, "--editor"), strict=False)


def refuse_in_export(what: str) -> None:
    if is_exported():
        raise SetupError(f"{what} needs the game's source, which an exported build does not carry")


def _window_options() -> list[str]:
    options = machine.window_options()
    # An exported build's Python may run on another glibc than the machine's OpenGL, so only its engine can tell.
    if not is_exported():
        builds_host = _OUR_HOST_RUNS_HERE and upstream.named_release() is None
        machine.require([*(machine.TO_BUILD if builds_host else ()), *machine.TO_DRAW])
    return options
