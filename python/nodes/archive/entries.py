"""How a mode words its past runs for the history screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from nodes.support import palette
from nodes.support.faces import Glyph
from pour_decisions.content.text import phrase, text
from pour_decisions.storage.history import PastRun

if TYPE_CHECKING:
    from py4godot.classes.Control import Control

    from nodes.archive.pictures import Picture
    from nodes.main.Main import Main

_OUTCOMES = {
    "won": (phrase("Won"), palette.MONEY),
    "lost": (phrase("Lost"), palette.MULT),
    "abandoned": (phrase("Abandoned"), palette.DIM),
}


@dataclass(frozen=True)
class Entry:
    glyph: Glyph
    verdict: str
    colour: str
    summary: str
    facts: Sequence[tuple[Glyph, str]]
    catalysts: Sequence[Picture] = ()


@dataclass(frozen=True)
class Chronicle:
    """A mode's `past_games.py` defines these by name. Only `describe` is required."""

    describe: Callable[[Main, PastRun], Entry]
    play_again: Callable[[Main, PastRun], None] | None = None
    record_line: Callable[[Main], str] | None = None
    furnish: Callable[[Control], None] | None = None
    """Puts the mode's own backdrop behind the screen."""
    HEADING: str = phrase("Run history")
    NUMBER: str = phrase("Run {number}")
    NONE_YET: str = phrase("Each run that you finish is kept here, with its seed and its replay.")


def outcome(past: PastRun) -> tuple[str, str]:
    """Its name and its colour."""
    name, tint = _OUTCOMES[past.outcome]
    return text(name), tint


def chronicle_of(mode: str) -> Chronicle:
    module = import_module("nodes.archive.past_runs" if mode == "lab" else f"nodes.{mode}_menus.past_games")
    return Chronicle(**{name: value for name, value in vars(module).items() if name in Chronicle.__annotations__})
