"""Puts a past run of the Lab into words. It may name things that the content has since lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nodes.archive.entries import Entry, outcome
from nodes.archive.pictures import picture_of
from nodes.run import career
from nodes.run.starting import offer_run
from nodes.run.wording import Line, stake_line
from nodes.support import palette
from nodes.support.faces import Glyph
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.text import name_of, text
from pour_decisions.lab.schedule import ante_of, kind_of
from pour_decisions.storage.history import PastRun

if TYPE_CHECKING:
    from nodes.main.Main import Main


def describe(shell: Main, past: PastRun) -> Entry:
    content = career.lab_keeper(shell).content
    held = [picture_of(content, "catalyst", name) for name in catalysts(content, past)]
    return Entry(deck_line(content, past)[0], *outcome(past), reached(content, past), facts(content, past), held)


def play_again(shell: Main, past: PastRun) -> None:
    offer_run(shell, past.seed, past.options)


def record_line(shell: Main) -> str:
    return career.record_line(shell)


def reached(content: LabContent, past: PastRun) -> str:
    stored = past.highlights.get("round_index", "")
    index = int(stored) if stored.isdecimal() else past.rounds
    trial = name_of("round", kind_of(content, index).id)
    return text("Experiment {ante}, {trial}", ante=ante_of(content, index), trial=trial)


def deck_line(content: LabContent, past: PastRun) -> Line:
    if past.options.get("tutorial") == "yes":
        return Glyph("ui/lesson", palette.GOOD), text("Tutorial")
    return _chosen(content, "deck", past.options.get("deck", next(iter(content.decks))), list(content.decks))


def facts(content: LabContent, past: PastRun) -> list[Line]:
    stakes = [str(stake) for stake in range(1, len(content.stakes) + 1)]
    stake = past.options.get("stake")
    best = {name: past.highlights.get(f"best_{name}", "0") for name in ("pour", "chain")}
    return [
        (Glyph("ui/target", palette.MONEY), reached(content, past)),
        deck_line(content, past),
        _chosen(content, "beaker", past.options.get("beaker", next(iter(content.beakers))), list(content.beakers)),
        stake_line(content, int(stake)) if stake in stakes else (Glyph("ui/chips", palette.DIM), text("No stake")),
        (
            Glyph("ui/chain", palette.MULT),
            text("Best pour {score}, deepest chain {depth}", score=best["pour"], depth=best["chain"]),
        ),
    ]


def catalysts(content: LabContent, past: PastRun) -> list[str]:
    return [name for name in past.highlights.get("catalysts", "").split() if name in content.catalysts]


def _chosen(content: LabContent, kind: str, item: str, known: list[str]) -> Line:
    if item not in known:
        return Glyph("ui/unknown", palette.DIM), item
    picture = picture_of(content, kind, item)
    return picture.glyph, picture.name
