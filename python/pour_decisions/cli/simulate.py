"""`simulate`: a bot's game without the engine."""

from pathlib import Path
from typing import Annotated

from typer import Option

from pour_decisions.cli import flags, output


def simulate(
    seed: Annotated[str, Option(metavar="TEXT", help="Any text; letter case and outer spaces do not matter.")],
    bot: Annotated[str, Option(metavar="NAME", help="The bot that plays, such as random or greedy.")],
    mode_name: flags.ModeName = "lab",
    deck: flags.Deck = None,
    beaker: flags.Beaker = None,
    stake: flags.Stake = None,
    locked: flags.Locked = None,
    rounds: flags.Rounds = None,
    record: Annotated[Path | None, Option(metavar="FILE", help="Write a replay here.")] = None,
    as_json: flags.Json = False,
    pairs: flags.GameOptions = None,
) -> None:
    """Let a bot play without the engine."""
    from pour_decisions.core.game import ask_bot, is_finished
    from pour_decisions.modes import get_mode
    from pour_decisions.storage.replays import write_replay
    from pour_decisions.storage.run import Run

    mode = get_mode(mode_name)
    run = Run.start(mode, seed, flags.game_options(pairs, deck=deck, beaker=beaker, stake=stake, locked=locked))
    player = mode.new_bot(bot.strip().lower(), run.recording.seed)
    while not is_finished(run.game, rounds):
        run.apply(ask_bot(player, run.game))
    if record:
        write_replay(record, run.recording)
    output.report({"seed": run.recording.seed, **run.summary(), "actions": len(run.recording.steps)}, as_json=as_json)
