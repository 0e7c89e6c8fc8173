"""The slow part of starting, which runs behind the progress screen. Nothing heavy is imported before it."""

from __future__ import annotations

import gc
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TYPE_CHECKING, TypeVar

from pour_decisions.launcher.options import PlayOptions

if TYPE_CHECKING:
    from pour_decisions.core.game import Mode
    from pour_decisions.storage.player import Player
    from pour_decisions.storage.run import Run

T = TypeVar("T")
# How far `_load` has come when it turns from the sand to a mode's own kernel.
_SAND_READY = 0.65


@dataclass(frozen=True)
class Started:
    mode: Mode
    player: Player
    run: Run | None = None
    next_action: Callable[[], object | None] | None = None
    """A bot or a replay. It returns None when it is done."""
    claim: ExitStack | None = None
    """On the player's folder. It is held until the process ends."""


def start_in_background(options: PlayOptions, progress: Callable[[float], None]) -> Future[Started]:
    return _in_background(lambda: _start(options, progress))


def load_in_background(mode_name: str, progress: Callable[[float], None]) -> Future[Mode]:
    """After the start. The sand is ready by then, so the whole bar is the mode's own."""
    return _in_background(
        lambda: _load(mode_name, lambda share: progress(max(share - _SAND_READY, 0) / (1 - _SAND_READY)))
    )


def _in_background(load: Callable[[], T]) -> Future[T]:
    """On a daemon thread, so that closing the window does not wait for the compiler."""
    future = Future[T]()

    def fulfil() -> None:
        # Nearly all that loading makes is kept, so looking for garbage meanwhile is wasted time.
        gc.disable()
        try:
            loaded = load()
            # The compiler leaves a great many objects behind, and a full collection over them would drop frames.
            gc.freeze()
            future.set_result(loaded)
        except Exception as error:
            future.set_exception(error)
        finally:
            gc.enable()

    Thread(target=fulfil, name="start-up", daemon=True).start()
    return future


def _start(options: PlayOptions, progress: Callable[[float], None]) -> Started:
    if options.bot or options.replay:
        return _watch(options, _load(options.mode, progress))
    from pour_decisions.storage.claim import claim_folder
    from pour_decisions.storage.folder import player_folder

    claim = claim_folder(player_folder())
    return replace(_play(options, _load(options.mode, progress)), claim=claim)


def _load(mode_name: str, progress: Callable[[float], None]) -> Mode:
    from pour_decisions.core.game import warm_up_mode
    from pour_decisions.modes import get_mode

    progress(0.1)
    mode = get_mode(mode_name)
    progress(0.3)

    from pour_decisions.sand.warmup import warm_up

    def compiled(share: float, overall: float) -> None:
        # Only a first start gets here early, and the compiler does leave garbage.
        if share < 1:
            gc.enable()
        progress(0.35 + 0.6 * overall)

    sand_share = 0.5 if hasattr(mode, "warm_up") else 1.0
    warm_up(lambda share: compiled(share, sand_share * share))
    warm_up_mode(mode, lambda share: compiled(share, sand_share + (1 - sand_share) * share))
    return mode


def _play(options: PlayOptions, mode: Mode) -> Started:
    from pour_decisions.storage.player import Player

    player = Player()
    if options.seed is not None:
        return Started(mode, player, player.start_run(mode, options.seed, options.game_options))
    player.saved_run(mode)
    return Started(mode, player)


def _watch(options: PlayOptions, mode: Mode) -> Started:
    from pour_decisions.core.game import ask_bot, is_finished
    from pour_decisions.core.seeds import fresh_seed
    from pour_decisions.storage.player import Player
    from pour_decisions.storage.replays import Playback, read_replay
    from pour_decisions.storage.run import Run

    # A player with no history, who never writes: watching leaves the real one's files alone.
    with TemporaryDirectory() as empty:
        nobody = Player(Path(empty))
    if options.bot is None:
        playback = Playback(read_replay(Path(str(options.replay))), mode)
        return Started(mode, nobody, playback.run, playback.next_action)
    run = Run.start(mode, fresh_seed() if options.seed is None else options.seed, options.game_options)
    bot = mode.new_bot(options.bot, run.recording.seed)
    return Started(mode, nobody, run, lambda: None if is_finished(run.game, options.rounds) else ask_bot(bot, run.game))
