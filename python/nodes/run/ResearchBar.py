"""How near the next unlock is, and the ceremony that adds a run's research to it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.archive.pictures import picture_of
from nodes.common.effects import Emblem, count_up
from nodes.run.career import career_of, change_career, lab_keeper, reveal_unlocks
from nodes.run.wording import listed
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.engine import child
from nodes.support.faces import Glyph
from nodes.support.motion import punch
from nodes.support.timeline import Script
from pour_decisions.career.record import Career
from pour_decisions.content.text import phrase, text

if TYPE_CHECKING:
    from nodes.main.Main import Main

SECONDS_A_DEED = 0.5
_DEEDS = {
    "trials": phrase("Trials +{points}"),
    "bosses": phrase("Bosses +{points}"),
    "reactions": phrase("New reactions +{points}"),
    "wins": phrase("Victory +{points}"),
}


@gdclass
class ResearchBar(VBoxContainer):
    def _ready(self) -> None:
        self._emblem = Emblem(self)
        self._points, self._goal, self._deeds = (child(self, name, Label) for name in ("Points", "Goal", "Deeds"))
        self._share = child(self, "Share", ProgressBar)
        self._level = -1

    def present(self, shell: Main) -> None:
        self._begin(shell)
        self._show(self._keeper.points(self._career))

    def await_ceremony(self, shell: Main) -> None:
        """Shows the research as the player last saw it."""
        self._begin(shell)
        self._earned = self._keeper.research.worth(self._career.uncelebrated())
        self._start = self._keeper.points(self._career) - sum(self._earned.values())
        self._show(self._start)

    def celebrate(self) -> Script:
        if self._shell.watching:
            return
        points, lines = self._start, []
        for deed, worth in self._earned.items():
            lines.append(text(_DEEDS[deed], points=worth))
            self._deeds.set_text(listed(lines))
            self._deeds.set_visible(True)
            yield from count_up(partial(self._fill, points, worth), SECONDS_A_DEED, audible=True)
            points += worth
        change_career(self._shell, Career.having_celebrated)
        if self._keeper.unrevealed(self._career):
            yield 0.4
            reveal_unlocks(self._shell)

    def _begin(self, shell: Main) -> None:
        self._shell, self._keeper, self._career = shell, lab_keeper(shell), career_of(shell)
        self._level = -1
        self._deeds.set_visible(False)

    def _fill(self, start: int, worth: int, done: float) -> None:
        level = self._level
        self._show(start + round(worth * done))
        if self._level > level:
            punch(self._emblem.picture, 1.8, 0.3, 0.8)
            play("discovery")

    def _show(self, points: int) -> None:
        standing, content = self._keeper.research.standing(points), self._keeper.content
        self._points.set_text(f"{standing.points} / {standing.cost}")
        self._share.set_value(standing.points / standing.cost)
        if standing.level == self._level:
            return
        self._level = standing.level
        if standing.level < len(content.unlocks) and not self._career.everything_unlocked:
            picture = picture_of(content, "unlock", list(content.unlocks)[standing.level])
            self._emblem.present(picture.glyph)
            self._goal.set_text(text("Next: {name}", name=picture.name))
        else:
            self._emblem.present(Glyph("ui/research", palette.MONEY))
            self._goal.set_text(text("Next: rank {rank}", rank=standing.level + 1))
