"""Runs a pour again and keeps evenly spaced shots of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Protocol

from pour_decisions.content.lab_content import LabContent
from pour_decisions.core.score import Score
from pour_decisions.lab.events import Poured
from pour_decisions.lab.scoring import plain_tally
from pour_decisions.lab.state import Tally
from pour_decisions.sand.grid import Cells
from pour_decisions.sand.playback import pours_of
from pour_decisions.sand.record import Record
from pour_decisions.sand.scene import Scene
from pour_decisions.sand.tables import Tables

MOST_SHOTS = 160
_MOST_CELLS = 24 << 20  # over all shots, so that a huge scene gets fewer
_TICKS_A_SHOT = 2
# Once nothing has poured or reacted for a few shots, the sand settles at this many times the pace.
_SETTLING_HASTE = 3
_SHOTS_TO_LINGER = 12


class Pouring(Protocol):
    @property
    def done(self) -> bool: ...
    @property
    def drained(self) -> float: ...
    @property
    def cells(self) -> Cells: ...
    def step(self, ticks: int = 1) -> None: ...
    def record(self) -> Record: ...


@dataclass(frozen=True, eq=False)
class Shot:
    cells: Cells
    record: Record
    banked: Score
    """The score of the pours before this one."""


@dataclass(frozen=True, eq=False)
class Footage:
    content: LabContent
    shots: tuple[Shot, ...]
    tally: Tally
    """The last pour's."""

    @property
    def score(self) -> Score:
        return self.shots[-1].banked + self.tally.score


def film_pour(poured: Poured) -> Footage:
    """A pour of a run, with every effect on it."""
    return replace(_film(iter([poured.again()]), poured.plan.moment.content), tally=poured.tally)


def film_scene(scene: Scene, tables: Tables, content: LabContent) -> Footage:
    return _film(pours_of(scene, tables), content)


def _film(pours: Iterator[Pouring], content: LabContent) -> Footage:
    """When it runs out of room it drops every other shot and shoots half as often."""
    shots: list[Shot] = []
    interval, banked = _TICKS_A_SHOT, Score()
    for pour in pours:
        progress: object = None
        calm = 0
        while not pour.done:
            shot = Shot(pour.cells, pour.record(), banked)
            shots.append(shot)
            if len(shots) >= min(MOST_SHOTS, _MOST_CELLS // shot.cells.size):
                shots, interval = shots[::2], 2 * interval
            before, progress = progress, (pour.drained, shot.record.reactions)
            calm = calm + 1 if progress == before else 0
            pour.step(interval * (_SETTLING_HASTE if calm > _SHOTS_TO_LINGER else 1))
        last = Shot(pour.cells, pour.record(), banked)
        tally = plain_tally(last.record, content)
        banked += tally.score
    return Footage(content, (*shots, last), tally)
