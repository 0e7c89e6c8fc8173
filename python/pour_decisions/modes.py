"""The games, by name. A game is imported only when it is asked for."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from pour_decisions.core.errors import InputError
from pour_decisions.core.game import Mode

MODE_NAMES = ("lab", "circuit", "shrine")


def get_mode(name: str) -> Mode:
    """The mode, with the content of data/, loaded once. Raises InputError for an unknown name."""
    return _load(known_mode(name))


def load_mode(name: str, data_dir: Path | None) -> Any:
    """The mode on another folder's content, as its own class, which also has `counts` and `problems`."""
    name = known_mode(name)
    return getattr(import_module(f"pour_decisions.{name}.mode"), f"{name.title()}Mode").load(data_dir)


def known_mode(name: str) -> str:
    """The name as it is listed, with nothing loaded."""
    if (key := name.strip().lower()) not in MODE_NAMES:
        raise InputError(f"there is no mode '{name}' in this release; the modes are: {', '.join(MODE_NAMES)}")
    return key


@cache
def _load(name: str) -> Mode:
    mode: Mode = load_mode(name, None)
    return mode
