"""`play`: the game, in the engine."""

import sys
import tempfile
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
) -> None:
    """Start the game."""
    from pour_decisions.cli.window import checked_language, checked_speed, run_window
    from pour_decisions.core.seeds import fresh_seed, normalise_seed
    from pour_decisions.launcher.options import PlayOptions
    from pour_decisions.modes import get_mode, known_mode

    if bot is None and (headless or rounds):
        raise InputError(f"{'--headless' if headless else '--rounds'} needs --bot")
    if headless and shots:
        raise InputError("--shots needs a window, because nothing is drawn with --headless")
    speed = None if speed is None else checked_speed(speed)
    # The engine loads the mode in any case, so it is loaded here only to check a bot or an option.
    lang, mode_name = checked_language(lang), known_mode(mode_name)
    game_options = flags.game_options(deck=deck, beaker=beaker, stake=stake)
    if seed is not None:
        seed = normalise_seed(seed)
    elif bot is not None or game_options:
        seed = fresh_seed()
        print(f"Seed: {seed}", file=sys.stderr)
    if seed is not None and bot is not None:
        bot = bot.strip().lower()
        get_mode(mode_name).new_bot(bot, seed)
    if seed is not None and game_options:
        from pour_decisions.storage.run import Run

        run = Run.start(get_mode(mode_name), seed, game_options)
        if bot is None and run.stake:
            _require_open(mode_name, run.stake)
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
