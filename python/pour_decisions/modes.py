"""The games, by name. A game is imported only when it is asked for."""

from collections.abc import Callable
from functools import cache

from pour_decisions.core.errors import InputError
from pour_decisions.core.game import Mode


def _lab() -> Mode:
    from pour_decisions.lab.mode import LabMode

    return LabMode()


_MODES: dict[str, Callable[[], Mode]] = {"lab": _lab}


def get_mode(name: str) -> Mode:
    """The mode, with the content of data/, loaded once. Raises InputError for an unknown name."""
    return _load(known_mode(name))


def known_mode(name: str) -> str:
    """The name as it is listed, with nothing loaded."""
    if (key := name.strip().lower()) not in _MODES:
        raise InputError(f"there is no mode '{name}' in this release; the modes are: {', '.join(_MODES)}")
    return key


@cache
def _load(name: str) -> Mode:
    return _MODES[name]()
