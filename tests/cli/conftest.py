import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from pour_decisions.cli import window
from pour_decisions.cli.main import main
from pour_decisions.launcher.options import PlayOptions


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    def json(self, status=0):
        """Fails unless stdout is exactly one document."""
        assert self.status == status, self.err
        return json.loads(self.out)

    def refusal(self):
        """The message for bad input."""
        assert (self.status, self.out) == (2, ""), self.err
        assert "Traceback" not in self.err
        return self.err


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command in this process, where the rules are loaded only once."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["pour-decisions", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Outcome(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def cli_process():
    """Runs the command in a process of its own, with more environment variables."""

    def run(*arguments, **environment):
        command = [sys.executable, "-m", "pour_decisions", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", env={**os.environ, **environment})
        return Outcome(done.returncode, done.stdout, done.stderr)

    return run


class StandInEngine:
    def __init__(self):
        self.starts = []
        self.status = 0
        self.result = {"hash": "00ff", "rounds": 2, "won": False, "script_ms_p99": 1.5}
        self.result |= {"start_seconds": None, "memory_mb": None}

    def __call__(self, user_args, *, headless, strict):
        options = PlayOptions.from_arguments(user_args)
        self.starts.append((options, headless, strict))
        if self.result:
            Path(options.result).write_text(json.dumps(self.result))
        return self.status


@pytest.fixture
def stand_in_engine(monkeypatch):
    """Notes what the engine would be started with."""
    monkeypatch.setattr(window, "run_game", engine := StandInEngine())
    return engine
