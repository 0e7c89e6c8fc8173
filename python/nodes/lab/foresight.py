"""What the player may know before pouring: the arc, what it hits and sets off, the materials, any granted preview."""

from __future__ import annotations

from concurrent.futures import Future
from typing import TYPE_CHECKING

from nodes.support.describe import source_glyph
from pour_decisions.content.chemistry import AIR, WALL
from pour_decisions.content.layouts import HEIGHT, WIDTH
from pour_decisions.content.text import name_of, text
from pour_decisions.lab.actions import Pour
from pour_decisions.lab.state import Source, Tally

if TYPE_CHECKING:
    from nodes.lab.RoundScreen import RoundScreen


class Foresight:
    def __init__(self, screen: RoundScreen) -> None:
        self._screen = screen
        self._wanted: Pour | None = None
        self._job: Future[tuple[tuple[str, ...], Tally | None]] | None = None
        self._previewing = False

    def show_aim(self, pour: Pour | None) -> None:
        game = self._screen.shell.game
        if pour is None:
            self._wanted = self._job = None
            if self._previewing:
                self.show_last_tally()
            return
        arcs, chemistry = game.arcs(pour), game.chemistry
        target, reaction = "", None
        if arcs[0].hit is not None and arcs[0].hit[2] != WALL:
            hit = chemistry.materials[arcs[0].hit[2]].id
            pair = {game.hand[pour.slot].material, hit}
            target = name_of("material", hit)
            if families := [each.family for each in chemistry.reactions_of(hit) if {each.a, each.b} == pair]:
                reaction = source_glyph(game.content, Source("family", families[-1])), name_of("family", families[-1])
        self._screen.stage.aim(pour.x, pour.angle, arcs, target, reaction)
        self._wanted = pour

    def tick(self) -> None:
        """Forecasts and previews simulate, so they run in the background, one at a time, for the latest aim."""
        screen, game = self._screen, self._screen.shell.game
        if self._job is not None and self._job.done():
            (families, tally), self._job = self._job.result(), None
            screen.stage.forecast([source_glyph(game.content, Source("family", family)) for family in families])
            if tally is not None:
                self._previewing = True
                screen.tally.present(text("Preview"), game.content, tally)
                screen.score.foresee(game.state.current_round.score + tally.score)
        if self._job is None and (pour := self._wanted) is not None:
            self._job, self._wanted = screen.shell.submit(lambda: (game.forecast(pour), game.score_preview(pour))), None

    def show_last_tally(self) -> None:
        screen, game = self._screen, self._screen.shell.game
        played = game.state.current_round
        self._previewing = False
        screen.score.foresee(played.score)
        if played.history:
            screen.tally.present(text("Last pour"), game.content, played.history[-1].tally)
        else:
            lesson = text("Reactions earn chips. Different reactions, and chains of them, raise the mult.")
            screen.tally.clear(text("This pour"), game.stats.base_mult, lesson)

    def name_cell(self, column: int, row: int) -> None:
        stage, game = self._screen.stage, self._screen.shell.game
        inside = 0 <= column < WIDTH and 0 <= row < HEIGHT
        material = int(game.state.current_round.beaker.cells[row, column]) if inside else AIR
        name = "" if material == AIR else name_of("material", game.chemistry.materials[material].id)
        stage.name_cell(name, column, row)
        stage.beaker.highlight(material)

    def forget_pointer(self) -> None:
        self._screen.stage.name_cell("", 0, 0)
        self._screen.stage.beaker.highlight(-1)
