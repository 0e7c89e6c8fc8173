"""Puts a past run of the Shrine into words. It may name things that the content has since lost."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from py4godot.classes.Control import Control

from nodes.archive.entries import Entry, outcome
from nodes.shrine_menus import faces
from nodes.shrine_menus.starting import offer_run, shrine_keeper
from nodes.support.engine import script_of, spawn
from pour_decisions.content.text import name_of, text
from pour_decisions.storage.history import PastRun

if TYPE_CHECKING:
    from nodes.main.Main import Main


def describe(shell: Main, past: PastRun) -> Entry:
    content = shrine_keeper(shell).content
    points, kills, level = (past.highlights.get(name, "0") for name in ("points", "kills", "level"))
    reached = text("Rounds held: {count}", count=_held(past))
    skills = [skill for skill in past.highlights.get("skills", "").split(",") if skill in content.battle.skills]
    schools = Counter(content.battle.skills[skill].school for skill in skills)
    facts = [
        (faces.HOME, reached),
        (faces.KILLS, text("Enemies defeated: {count}", count=kills)),
        (faces.POINTS, text("Points earned: {points}", points=points)),
        (faces.MAIDEN, text("The maiden, level {level}", level=level)),
        *(
            (faces.school_glyph(school), f"{name_of('school', school)} ×{count}")
            for school, count in schools.most_common(3)
        ),
    ]
    return Entry(faces.HOME, *outcome(past), reached, facts)


def play_again(shell: Main, past: PastRun) -> None:
    offer_run(shell, past.seed)


def furnish(screen: Control) -> None:
    if not screen.has_meta("furnished"):
        screen.set_meta("furnished", True)
        screen.move_child(spawn("shrine_menus/landscape", screen), 0)
    script_of(screen.get_child(0)).night(dimming=0.5)


def record_line(shell: Main) -> str:
    progress = shell.player.progress(shell.mode.name)
    best = max(map(_held, shell.player.history(shell.mode)), default=0)
    return text(
        "Runs: {runs}. Wins: {wins}. Most rounds held: {best}.", runs=progress.runs, wins=progress.wins, best=best
    )


def _held(past: PastRun) -> int:
    """`rounds` also counts the one that the shrine fell in."""
    held = past.highlights.get("held", "")
    return int(held) if held.isdecimal() else past.rounds
