import re

import pytest

from pour_decisions.launcher import start

COMMANDS = [
    "play",
    "simulate",
    "replay",
    "pour",
    "check",
    "sounds",
    "telemetry",
    "bench",
    "balance",
    "compare",
    "calibrate",
    "review",
    "editor",
    "export",
]


def test_help_lists_every_command_without_loading_the_rules(cli_process):
    outcome = cli_process("--help", PYTHONPROFILEIMPORTTIME="1")
    assert outcome.status == 0
    assert re.findall(r"^  ([a-z]+) ", outcome.out, re.MULTILINE) == COMMANDS
    imported = set(re.findall(r"\| +(\w+)$", outcome.err, re.MULTILINE))
    assert "typer" in imported
    assert not imported & {"numpy", "numba", "pydantic", "yaml", "babel", "PIL", "rich"}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_json(cli, command):
    assert "--json" in cli(command, "--help").out


def test_an_unknown_command_is_told_which_exist(cli):
    message = cli("juggle", "--bot", "greedy").refusal()
    assert f"no command 'juggle' in this release; the commands are: {', '.join(COMMANDS)}" in message


def test_an_unknown_flag_is_bad_input(cli):
    assert "--jsno" in cli("check", "--jsno").refusal()


@pytest.mark.parametrize(("engine_status", "status"), [(0, 0), (2, 1)])
def test_the_editors_failure_is_not_called_bad_input(cli, monkeypatch, engine_status, status):
    monkeypatch.setattr(start, "run_editor", lambda: engine_status)
    assert cli("editor", "--json").json(status) == {"status": engine_status}
