"""Runs the engine as a child process and reads its log."""

import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pour_decisions.launcher.progress import say

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_FAULT = re.compile(r"(?:(?:USER|SCRIPT|SHADER) )*ERROR:|WARNING:.*\bleaked\b|Leaked instance|Orphan StringName")


def engine_environment(*, strict: bool) -> dict[str, str]:
    """This process's environment, plus what the Python host reads."""
    environment = {**os.environ, "PYTHON_HOST_EXECUTABLE": sys.executable, "GODOT_SILENCE_ROOT_WARNING": "1"}
    if strict:
        environment["PYTHON_HOST_STRICT"] = "1"
    else:
        environment.pop("PYTHON_HOST_STRICT", None)
    return environment


def is_fault(line: str) -> bool:
    """Whether a line of the engine's log reports an error or a leak. The engine exits with 0 after either."""
    return _FAULT.match(_COLOUR.sub("", line)) is not None


def run_engine(command: Sequence[str | Path], *, strict: bool) -> int:
    """Relays the engine's output to stderr and returns an exit status. Stopping this process stops the engine."""
    faults = 0
    with (
        _exit_on_terminate(),
        subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=engine_environment(strict=strict),
        ) as engine,
    ):
        try:
            for line in engine.stdout or ():
                faults += is_fault(line)
                say(line.rstrip("\n"))
            status = engine.wait()
        finally:
            _stop(engine)
    if status < 0:
        say(f"The engine was stopped by signal {-status} ({signal.strsignal(-status)})")
        return 1
    if status == 0 and strict and faults:
        say(f"The engine logged {faults} error(s) or leak(s)")
        return 1
    return status


def _stop(engine: subprocess.Popen[str]) -> None:
    engine.terminate()
    try:
        engine.wait(timeout=5)
    except subprocess.TimeoutExpired:
        engine.kill()


@contextmanager
def _exit_on_terminate() -> Iterator[None]:
    """SIGTERM would otherwise skip clean-up, and leave the window open."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)
