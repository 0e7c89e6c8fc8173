"""Starts the game in the engine, and brings its summary back."""

import json
import math
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from pour_decisions.cli import output
from pour_decisions.content.pseudo_locale import PSEUDO_LANGUAGE
from pour_decisions.core.errors import InputError
from pour_decisions.core.footprint import peak_memory_mb, started_at
from pour_decisions.launcher.options import PlayOptions
from pour_decisions.launcher.start import run_game

_NO_RUN = dict.fromkeys(("hash", "rounds", "won", "script_ms_p99", "start_seconds", "memory_mb"))


def checked_speed(speed: float) -> float:
    if not 0 <= speed < math.inf:
        raise InputError(f"--speed should be 0 or more (found {speed:g})")
    return speed


def checked_language(code: str | None) -> str | None:
    if code is None:
        return None
    from pour_decisions.content.text import languages

    known = {language.lower(): language for language in (*languages(), PSEUDO_LANGUAGE)}
    if (language := known.get(code.strip().lower().replace("-", "_"))) is None:
        raise InputError(f"there is no language '{code}' in this release; the languages are: {', '.join(languages())}")
    return language


def run_window(options: PlayOptions, *, headless: bool) -> dict[str, object]:
    """The game's summary. With nobody at the controls, any error that the engine logs fails the command."""
    unattended = options.bot is not None or options.replay is not None
    with tempfile.TemporaryDirectory(prefix="pour-decisions-") as scratch:
        result = Path(scratch, "result.json")
        if run_game([replace(options, result=str(result)).to_argument()], headless=headless, strict=unattended):
            output.complain("the game stopped with an error; the engine's log is above")
            raise typer.Exit(output.CHECK_FAILED)
        if result.exists():
            return {**_NO_RUN, **_with_this_process(json.loads(result.read_bytes()))}
    if unattended:
        output.complain("the game quit without reporting a result")
        raise typer.Exit(output.CHECK_FAILED)
    return dict(_NO_RUN)


def _with_this_process(summary: dict[str, Any]) -> dict[str, Any]:
    """The player waits for this command as well as the engine, and both stay in memory."""
    if (shown_at := summary.pop("shown_at", None)) is not None:
        summary["start_seconds"] = round(shown_at - started_at(), 2)
    if summary.get("memory_mb") is not None:
        summary["memory_mb"] += peak_memory_mb() or 0
    return summary
