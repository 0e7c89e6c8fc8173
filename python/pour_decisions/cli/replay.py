"""`replay`: verifies a recording, and can show it."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from pour_decisions.cli import flags, output
from pour_decisions.core.errors import InputError


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A replay, from the replays folder or simulate --record.")],
    watch: Annotated[bool, Option("--watch", help="Once it is verified, play it in the window.")] = False,
    lang: flags.Language = None,
    speed: flags.Speed = 1,
    headless: flags.Headless = False,
    as_json: flags.Json = False,
) -> None:
    """Replay a recording, and check the state after every action."""
    from pour_decisions.cli.window import checked_language, checked_speed, run_window
    from pour_decisions.launcher.options import PlayOptions
    from pour_decisions.modes import get_mode
    from pour_decisions.storage.errors import ReplayMismatchError
    from pour_decisions.storage.replays import read_replay, verify

    speed, lang = checked_speed(speed), checked_language(lang)
    recorded = read_replay(file)
    try:
        mode = get_mode(recorded.recording.mode)
    except InputError as error:
        if error.path:
            raise
        raise recorded.document.problem(error.cause, "mode") from error
    try:
        run = verify(recorded, mode)
    except ReplayMismatchError as error:
        output.complain(error)
        if as_json:
            unknown = dict.fromkeys(("hash", "rounds", "won"))
            output.print_json({**unknown, "verified": False, "problem": str(error), "differs_at": error.number})
        raise Exit(output.CHECK_FAILED) from error
    if watch:
        options = PlayOptions(mode=mode.name, lang=lang, speed=speed, replay=str(file.absolute()))
        run_window(options, headless=headless)
    summary = {"seed": run.recording.seed, **run.summary(), "actions": len(run.recording.steps), "verified": True}
    output.report(summary, as_json=as_json)
