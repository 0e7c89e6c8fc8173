"""`play`: the game, in the engine."""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from pour_decisions.cli import flags, output
from pour_decisions.core.errors import InputError


def play(
    mode_name: flags.ModeName = "lab",
    seed: Annotated[str | None, Option(metavar="TEXT", help="Start a new run from this seed.")] = None,
    deck: flags.Deck = None,
    beaker: flags.Beaker = None,
    stake: flags.Stake = None,
    lang: flags.Language = None,
    speed: Annotated[
        float | None, Option(metavar="N", help="How fast the game runs, in place of the setting; 0 skips all waiting.")
    ] = None,
    bot: Annotated[str | None, Option(metavar="NAME", help="Let a bot play; your saves are left alone.")] = None,
    rounds: flags.Rounds = None,
    headless: flags.Headless = False,
    shots: Annotated[Path | None, Option(metavar="DIR", help="Save a PNG of each screen here.")] = None,
    playtest: Annotated[
        bool, Option("--playtest", help="Keep a local log of play, and ask three questions after a run.")
    ] = False,
    audio: Annotated[Path | None, Option(metavar="FILE", help="Record the sound to this WAV file.")] = None,
    as_json: flags.Json = False,
    pairs: flags.GameOptions = None,
) -> None:
    """Start the game."""
    from pour_decisions.cli.window import checked_language, checked_speed, run_window
    from pour_decisions.core.seeds import fresh_seed, normalise_seed
    from pour_decisions.launcher.options import PlayOptions
    from pour_decisions.modes import known_mode

    if bot is None and (headless or rounds):
        raise InputError(f"{'--headless' if headless else '--rounds'} needs --bot")
    if headless and shots:
        raise InputError("--shots needs a window, because nothing is drawn with --headless")
    speed = None if speed is None else checked_speed(speed)
    # The engine loads the mode in any case, so it is loaded here only to check a bot or an option.
    lang, mode_name = checked_language(lang), known_mode(mode_name)
    game_options = flags.game_options(pairs, deck=deck, beaker=beaker, stake=stake)
    if seed is not None:
        seed = normalise_seed(seed)
    elif bot is not None or game_options:
        seed = fresh_seed()
        print(f"Seed: {seed}", file=sys.stderr)
    bot = None if bot is None else bot.strip().lower()
    if seed is not None and (bot is not None or game_options):
        _in_a_passing_process(partial(_check_run, mode_name, seed, bot, game_options))
    if bot is None and (chosen := int(game_options.get("stake", 0))):
        _require_open(mode_name, chosen)
    options = PlayOptions(
        mode=mode_name,
        seed=seed,
        game_options=game_options or None,
        lang=lang,
        speed=speed,
        bot=bot,
        rounds=rounds,
        shots=_writable_folder(shots) if shots else None,
        playtest=playtest,
        audio=_writable_file(audio) if audio else None,
    )
    summary = run_window(options, headless=headless)
    if as_json or bot is not None:
        output.report({"seed": seed, **summary}, as_json=as_json)


def _in_a_passing_process(check: Callable[[], None]) -> None:
    """Loading a mode takes about 100 MB, which this process would otherwise hold for as long as the game runs."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        pool = ProcessPoolExecutor(1, get_context("fork" if sys.platform == "linux" else None))
    except (OSError, NotImplementedError):  # A sandbox may have no shared memory for the pool's locks.
        check()
    else:
        with pool:
            pool.submit(check).result()


def _check_run(mode_name: str, seed: str, bot: str | None, options: dict[str, str]) -> None:
    from pour_decisions.modes import get_mode
    from pour_decisions.storage.run import Run

    mode = get_mode(mode_name)
    if bot is not None:
        mode.new_bot(bot, seed)
    if options:
        Run.start(mode, seed, options)


def _require_open(mode_name: str, stake: int) -> None:
    from pour_decisions.storage.player import Player

    with Player() as player:
        for notice in player.take_notices():
            print(output.printable(notice), file=sys.stderr)
        if stake > (highest := player.progress(mode_name).open_stake):
            raise InputError(f"stake {stake} is not open yet: win a run at stake {highest} to open the next")


def _writable_folder(folder: Path) -> str:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"cannot save pictures in this folder: {error.strerror}", folder) from error
    return str(folder.absolute())


def _writable_file(path: Path) -> str:
    if path.is_dir():
        raise InputError("cannot record the sound: a folder has that name", path)
    try:
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise InputError(f"cannot record the sound in this folder: {error.strerror}", path) from error
    return str(path.absolute())
