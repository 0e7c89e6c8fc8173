"""Runs an installed or exported game as its user would, and compares it with this checkout."""

import json
import subprocess
import sys

# The random bot never thinks, so its games are quick. They still cross several screens.
BOT_GAME = ("--seed", "砂 と 水", "--bot", "random", "--rounds", "2", "--json")
PLAY = (*BOT_GAME, "--headless", "--speed", "0")
LATER_MODES = ("circuit", "shrine")


def run(*command, status=0, **options):
    result = subprocess.run(
        [*map(str, command)], capture_output=True, encoding="utf-8", errors="replace", timeout=1800, **options
    )
    assert result.returncode == status, f"{result.stdout[-2000:]}\n{result.stderr[-6000:]}"
    return result


def answer(*command, **options):
    return json.loads(run(*command, **options).stdout)


def here(*arguments, **options):
    return answer(sys.executable, "-m", "pour_decisions", *arguments, **options)


def fingerprint(folder):
    """Changes if anything under `folder` is written, added or removed."""
    return {path: (path.lstat().st_size, path.lstat().st_mtime_ns) for path in folder.rglob("*") if not path.is_dir()}
