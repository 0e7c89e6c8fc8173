"""The `pour-decisions` command."""

import sys

import typer

from pour_decisions.cli import output
from pour_decisions.cli.balance import balance
from pour_decisions.cli.bench import bench
from pour_decisions.cli.calibrate import calibrate
from pour_decisions.cli.check import check
from pour_decisions.cli.compare import compare
from pour_decisions.cli.editor import editor
from pour_decisions.cli.export import export
from pour_decisions.cli.play import play
from pour_decisions.cli.pour import pour
from pour_decisions.cli.replay import replay
from pour_decisions.cli.review import review
from pour_decisions.cli.simulate import simulate
from pour_decisions.cli.sounds import sounds
from pour_decisions.cli.telemetry import telemetry
from pour_decisions.core.errors import InputError

_HELP_FLAGS = ["--help", "-h"]
_BALANCE_LAB = (balance, compare, calibrate, review)
_TOOLS = (pour, check, sounds, telemetry, bench, *_BALANCE_LAB, editor, export)
_COMMANDS = {command.__name__: command for command in (play, simulate, replay, *_TOOLS)}

app = typer.Typer(
    help="A falling-sand roguelike deckbuilder. With no command, it plays.",
    epilog="Exit status: 0 fine, 1 a check failed or a script raised, 2 bad input.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": _HELP_FLAGS},
)
for _command in _COMMANDS.values():
    app.command()(_command)


def main() -> None:
    output.accept_any_text()
    try:
        app(_with_command(sys.argv[1:]), prog_name="pour-decisions")
    except InputError as error:
        output.complain(error)
        sys.exit(output.BAD_INPUT)


def _with_command(arguments: list[str]) -> list[str]:
    if arguments and (arguments[0] in _COMMANDS or arguments[0] in _HELP_FLAGS):
        return arguments
    if not arguments or arguments[0].startswith("-"):
        return ["play", *arguments]
    raise InputError(f"there is no command '{arguments[0]}' in this release; the commands are: {', '.join(_COMMANDS)}")
