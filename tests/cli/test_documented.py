import re

import typer

from pour_decisions.cli.main import app
from pour_decisions.core.paths import project_root

# These have a page of their own, and leave their flags to --help.
BALANCE_LAB = {"balance", "compare", "calibrate", "review"}


def test_the_manual_names_every_command_and_flag_and_no_other_flag():
    page = (project_root() / "docs" / "commands.md").read_text(encoding="utf-8")
    commands = typer.main.get_command(app).commands
    assert [name for name in commands if not re.search(rf"`{name}\b", page)] == []
    params = [param for name, command in commands.items() if name not in BALANCE_LAB for param in command.params]
    flags = {flag for param in params for flag in (param.secondary_opts or param.opts) if flag.startswith("--")}
    assert set(re.findall(r"--[a-z][a-z-]+", page)) - {"--help"} == flags
