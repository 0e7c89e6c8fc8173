"""Plays a film on a stage."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from nodes.common.annotations import Worth
from nodes.common.film import Film, Frame
from nodes.common.placement import pan_of
from nodes.sound.cues import play
from nodes.support.timeline import Script
from pour_decisions.sand.record import FamilyRecord, Record

if TYPE_CHECKING:
    from nodes.common.Stage import Stage

OnCount = Callable[[int, FamilyRecord], None]
"""Hears of a family whose popup has counted up, and of its place among the families."""


class Projector:
    def __init__(self, stage: Stage, step: Callable[[], float]) -> None:
        """`step` gives the seconds that the current frame stands for."""
        self._stage, self._step = stage, step

    def run(
        self,
        film: Film,
        worth: Worth,
        firsts: Collection[str] = (),
        on_frame: Callable[[Frame], None] = lambda frame: None,
        on_count: OnCount = lambda place, entry: None,
    ) -> Script:
        """Shows the frame that is due, so that a slow machine drops frames and takes no longer.

        `firsts` are the reactions that the player has never seen.
        """
        stage, final, placer = self._stage, film.frames[-1].record, film.placer.fresh()
        stage.beaker.use_chemistry(film.chemistry)
        stage.annotations.begin(film.chemistry, worth, final, placer)
        stage.discoveries.begin(film, firsts, placer)
        stage.sparks.load(film.poured)
        seconds, shown, landed = 0.0, film.frames[0], False
        while seconds <= film.seconds:
            seconds += self._step()
            frame = film.frame_at(seconds)
            if frame is not shown:
                self._show(frame, shown)
                if frame.drained < 1:
                    play(f"pour.{film.poured.phase}", pan=stage.pan)
                if frame.splash is not None and not landed:
                    landed = True
                    play(f"land.{film.poured.phase}", pan=pan_of(frame.splash[0]))
                shown = frame
            self._count(on_count, frame.record)
            on_frame(frame)
            yield None
        stage.beaker.show_cells(film.frames[-1].cells)
        stage.sparks.stop()
        stage.put_down()
        while self._count(on_count, final):
            yield 0.0

    def _show(self, frame: Frame, last: Frame) -> None:
        stage = self._stage
        stage.beaker.show_cells(frame.cells, frame.glints)
        stage.drain_vial(frame.drained)
        stage.sparks.throw(frame.sparks, frame.splash)
        if frame.upside_down != last.upside_down:
            stage.shake(12)

    def _count(self, on_count: OnCount, record: Record) -> bool:
        """Brings the popups a step nearer to the record. False once they have caught up."""
        for place, entry in self._stage.annotations.follow(record).items():
            on_count(place, entry)
        return self._stage.discoveries.follow(record) or not self._stage.annotations.caught_up
