"""Runs the engine as a child process and reads its log."""

import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TextIO

from pour_decisions.core.paths import project_root
from pour_decisions.launcher.progress import say

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_FAULT = re.compile(r"(?:(?:USER|SCRIPT|SHADER) )*ERROR:|WARNING:.*\bleaked\b|Leaked instance|Orphan StringName")
_UPSTREAM_EXCEPTION = "Exception happened"
_SECONDS_FOR_TRACEBACK = 2
# py4godot leaves objects behind at every exit.
LEAKS = r"\bleaked\b|Leaked instance|Orphan StringName|(?:still in use|exist) at exit|were never freed"
# Release templates fail to match some of the engine's own C++ callbacks, which have no name. The editor's build does.
LOST_CALLBACKS = r"(?:disconnect a nonexistent connection|is already connected).* callable:? ''"

# None unsets a variable.
Variables = Mapping[str, str | None]


@dataclass(frozen=True)
class Launch:
    """How to start the engine on one copy of the game."""

    command: Sequence[str | Path]
    folder: Path | None = None
    variables: Variables = field(default_factory=dict)
    excused: tuple[str, ...] = ()
    """Patterns for the known, harmless complaints of this engine or host. They are left out of the log."""

    def plus(self, *arguments: str | Path) -> "Launch":
        return replace(self, command=[*self.command, *arguments])

    def without_excused(self, lines: Iterable[str]) -> Iterator[str]:
        skipping = False
        for line in lines:
            if not (skipping and _COLOUR.sub("", line).lstrip().startswith("at: ")):
                skipping = is_fault(line) and any(re.search(pattern, line) for pattern in self.excused)
                if not skipping:
                    yield line

    def environment(self, *, strict: bool) -> dict[str, str]:
        merged = {**engine_environment(strict=strict, root=self.folder), **self.variables}
        return {name: value for name, value in merged.items() if value is not None}


def in_project(engine: Path, root: Path, variables: Variables | None = None, excused: tuple[str, ...] = ()) -> Launch:
    """The folder is not named, because the engine trims its arguments and reads `%20` in them as a space."""
    return Launch([engine, "--path", "."], root, variables or {}, excused)


def engine_environment(*, strict: bool, root: Path | None = None) -> dict[str, str]:
    """This process's environment, plus what the Python host reads."""
    environment = {
        **os.environ,
        "PYTHON_HOST_EXECUTABLE": sys.executable,
        "PYTHON_HOST_PATH": str((root or project_root()) / "python"),
        "GODOT_SILENCE_ROOT_WARNING": "1",
    }
    if strict:
        environment["PYTHON_HOST_STRICT"] = "1"
    else:
        environment.pop("PYTHON_HOST_STRICT", None)
    return environment


def is_fault(line: str) -> bool:
    """Whether a line of the engine's log reports an error or a leak. The engine exits with 0 after either."""
    return _FAULT.match(_COLOUR.sub("", line)) is not None


def run_quietly(launch: Launch) -> tuple[int, str]:
    """The exit status and the output."""
    result = subprocess.run(
        launch.command,
        cwd=launch.folder,
        env=launch.environment(strict=False),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    return result.returncode, "\n".join(launch.without_excused(result.stdout.splitlines())).strip()


def has_faults(log: str) -> bool:
    return any(map(is_fault, log.splitlines()))


def run_engine(launch: Launch, *, strict: bool, log: TextIO | None = None) -> int:
    """Relays the engine's output to stderr and returns an exit status. Stopping this process stops the engine."""

    def relay(line: str) -> None:
        # Neither a closed terminal nor a full disk may end the game.
        with suppress(OSError):
            say(line)
        with suppress(OSError):
            if log is not None:
                log.write(_COLOUR.sub("", line) + "\n")

    faults = 0
    with (
        _exit_on_terminate(),
        subprocess.Popen(
            launch.command,
            cwd=launch.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=launch.environment(strict=strict),
        ) as engine,
    ):
        # Our host ends a strict game at an exception. py4godot goes on, and a bot would wait for ever.
        halt = threading.Timer(_SECONDS_FOR_TRACEBACK, engine.kill)
        try:
            for line in launch.without_excused(engine.stdout or ()):
                faults += is_fault(line)
                relay(line.rstrip("\n"))
                if strict and halt.ident is None and is_fault(line) and _UPSTREAM_EXCEPTION in line:
                    halt.start()
            status = engine.wait()
        finally:
            halt.cancel()
            _stop(engine)
    if status < 0:
        relay(f"The engine was stopped by signal {-status} ({signal.strsignal(-status)})")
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
