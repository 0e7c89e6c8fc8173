"""What the player may know before pouring: the arc, what it hits and sets off, and any granted preview."""

from __future__ import annotations

from concurrent.futures import Future
from typing import TYPE_CHECKING

from nodes.support.describe import family_glyph
from pour_decisions.content.affinities import partners
from pour_decisions.content.chemistry import WALL
from pour_decisions.content.text import name_of, text
from pour_decisions.lab.actions import Pour
from pour_decisions.lab.state import Tally
from pour_decisions.sand.record import Record

if TYPE_CHECKING:
    from nodes.lab.RoundScreen import RoundScreen


class Foresight:
    def __init__(self, screen: RoundScreen) -> None:
        self._screen = screen
        self._wanted: Pour | None = None
        self._job: Future[tuple[Record, Tally | None]] | None = None
        self._previewing = False

    def show_aim(self, pour: Pour | None) -> None:
        game, stage = self._screen.shell.game, self._screen.stage
        if pour is None:
            self.forget()
            if self._previewing:
                self.show_past(None)
            return
        arcs, chemistry = game.arcs(pour), game.chemistry
        others = partners(chemistry, game.hand[pour.slot].material)
        target, reaction = "", None
        if arcs[0].hit is not None and arcs[0].hit[2] != WALL:
            hit = chemistry.materials[arcs[0].hit[2]].id
            target = name_of("material", hit)
            if family := others.get(hit):
                reaction = family_glyph(chemistry, family), name_of("family", family)
        stage.aim(pour.x, pour.angle, arcs, target, reaction)
        stage.beaker.outline(others)
        self._wanted = pour

    def show_partners(self, slot: int | None) -> None:
        """Outlines what the vial in that slot reacts with."""
        game = self._screen.shell.game
        self._screen.stage.beaker.outline({} if slot is None else partners(game.chemistry, game.hand[slot].material))

    def forget(self) -> None:
        self._wanted = self._job = None
        self._screen.stage.beaker.outline({})

    def tick(self) -> None:
        """Forecasts and previews simulate, so they run in the background, one at a time, for the latest aim."""
        screen, game = self._screen, self._screen.shell.game
        if self._job is not None and self._job.done():
            (record, tally), self._job = self._job.result(), None
            starts = [(family_glyph(game.chemistry, each.family), (each.x, each.y)) for each in record.families]
            screen.stage.sight.forecast(starts)
            if tally is not None:
                self._previewing = True
                screen.tally.present(text("Preview"), game.content, tally)
                screen.score.foresee(game.state.current_round.score + tally.score)
        elif self._job is None and (pour := self._wanted) is not None:
            self._wanted = None
            self._job = screen.shell.submit(lambda: (game.forecast_record(pour), game.score_preview(pour)))

    def show_past(self, place: int | None) -> None:
        """The tally of the pour in that place; by default the last."""
        screen, game = self._screen, self._screen.shell.game
        played = game.state.current_round
        self._previewing = False
        screen.score.foresee(played.score)
        if place is not None:
            screen.tally.present(text("Pour {number}", number=place + 1), game.content, played.history[place].tally)
        elif played.history:
            screen.tally.present(text("Last pour"), game.content, played.history[-1].tally)
        else:
            lesson = text("Reactions earn chips. Different reactions, and chains of them, raise the mult.")
            screen.tally.clear(text("This pour"), game.stats.base_mult, "" if game.lesson else lesson)
