"""After a round that was held: what happened in it, and what the next one brings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.common.effects import count_up, deal, set_opacity
from nodes.shrine_menus import faces
from nodes.shrine_menus.clerk import Clerk
from nodes.shrine_menus.parts import Lines
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.engine import child, child_script, on
from nodes.support.faces import Glyph
from nodes.support.motion import punch
from nodes.support.timeline import Script
from pour_decisions.content.text import text
from pour_decisions.shrine.events import RoundBegan
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.state import Report

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine_menus.Stat import Stat
    from nodes.shrine_menus.Tally import Tally

# It opens under a hand that is still fighting.
DEAF_SECONDS = 0.6


@gdclass
class ReportScreen(Control):
    def _ready(self) -> None:
        self._tally: Tally = child_script(self, "Tally")
        self._stats: list[Stat] = [child_script(self, name) for name in ("Points", "Shrine", "Lost", "Residents")]
        self._heading, self._caption, self._refill = (
            child(self, name, Label) for name in ("Heading", "NewsCaption", "Refill")
        )
        self._news, self._coming = Lines(self, "News"), child(self, "Coming", Control)
        self._emblem, self._close = child(self, "Emblem", Control), child(self, "Close", Button)
        on(self._close.pressed, lambda: self._shell.pop() if self._clerk.accepts("close") else None)

    def open(self, shell: Main) -> None:
        self._shell, self._clerk = shell, Clerk(shell)
        self._clerk.ignore_for(DEAF_SECONDS)
        game = shell.game_as(ShrineGame)
        state, self._report = game.state, game.state.last or Report()
        self._heading.set_text(text("Round {round} held", round=state.round - 1))
        self._tally.present(game.content, self._report)
        self._present_stats(game)
        news = [faces.milestone_fact(game.content, milestone) for milestone in game.news()]
        self._coming.set_visible(bool(news))
        self._caption.set_text(text("New in round {round}", round=state.round))
        self._news.present(news)
        for line in self._news.shown:
            set_opacity(line, 0.0)
        self._refill.set_text(
            text(
                "Labour is back at {labour}, and the fallen have returned. Spirit free: {spirit}.",
                labour=game.labour_cap,
                spirit=game.spirit,
            )
        )

    def entrance(self) -> Script:
        punch(self._emblem, 1.5, 0.2, 0.9)
        yield from count_up(lambda done: self._stats[0].count(f"+{round(self._report.points * done):,}"), 0.4)
        for step, line in enumerate(self._news.shown):
            deal(line)
            play("reveal", step=step)
            yield 0.14

    def default_focus(self) -> Control:
        return self._close

    def _present_stats(self, game: ShrineGame) -> None:
        points, shrine, lost, residents = self._stats
        newcomers = sum(event.new_residents for event in self._shell.events if isinstance(event, RoundBegan))
        points.present(faces.POINTS, text("Points earned"), "+0")
        health, ruins = faces.shrine_percent(game), sum(self._report.buildings_lost.values())
        shrine.present(_graded(faces.HOME, health == 100), text("Shrine's health"), f"{health}%")
        lost.present(_graded(faces.RUIN, not ruins), text("Buildings lost"), str(ruins))
        residents.present(
            faces.RESIDENTS, text("Residents"), f"{game.residents} (+{newcomers})" if newcomers else str(game.residents)
        )


def _graded(glyph: Glyph, unharmed: bool) -> Glyph:
    return Glyph(glyph.icon, palette.GOOD) if unharmed else glyph
