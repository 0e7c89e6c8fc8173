"""Counts the sandbox's reactions as a round would: popups, the chain, the tally, and what is new."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from nodes.common.placement import Placer
from nodes.sound.cues import play
from pour_decisions.content.chemistry import AIR
from pour_decisions.content.text import text
from pour_decisions.lab.scoring import family_chips, plain_tally

if TYPE_CHECKING:
    from nodes.common.Stage import Stage
    from nodes.lab.TallyPanel import TallyPanel
    from pour_decisions.sand.playback import ScenePour
    from pour_decisions.sand.record import Record
    from pour_decisions.sandbox.framing import Framing
    from pour_decisions.sandbox.studio import News, Studio

_SECONDS_A_COUNT = 0.05
_SECONDS_TO_LINGER = 2.0
# No one knows yet how far a family or the chain will go, so each takes the room for a large number.
_ROOMY_COUNT, _ROOMY_DEPTH = 888, 6


class Commentary:
    def __init__(self, stage: Stage, panel: TallyPanel, studio: Studio, announce: Callable[[News], None]) -> None:
        self._stage, self._panel, self._studio, self._announce = stage, panel, studio, announce
        self._pour = studio.bench.highlight
        self._counting = False
        self._wait = self._linger = 0.0
        self._reset_panel()
        if self._pour is not None:
            panel.present(text("This pour"), studio.content, plain_tally(self._pour.record(), studio.content))

    def tick(self, delta: float, framing: Framing) -> None:
        bench = self._studio.bench
        if bench.highlight is not self._pour:
            if self._counting and self._pour is not None:
                self._announce(self._studio.note(self._pour.record()))
            self._begin(bench.highlight, framing)
        self._wait -= delta
        if self._counting and self._pour is not None and self._wait <= 0:
            self._wait = _SECONDS_A_COUNT
            self._count(self._pour.record(), framing, over=self._pour.done or not bench.is_playing(self._pour))
        if self._linger > 0 >= self._linger - delta:
            self._stage.annotations.fade_out(0.6)
        self._linger -= delta

    def _begin(self, pour: ScenePour | None, framing: Framing) -> None:
        self._pour, self._counting, self._linger = pour, pour is not None, 0.0
        self._reset_panel()
        if pour is None:
            self._stage.annotations.clear()
        else:
            busy = (framing.cells(pour.cells) != AIR).astype(np.float32)
            record = replace(framing.record(pour.record()), depth=_ROOMY_DEPTH)
            content = self._studio.content
            self._stage.annotations.begin(content.chemistry, partial(family_chips, content), record, Placer(busy))

    def _count(self, record: Record, framing: Framing, *, over: bool) -> None:
        content, annotations, shown = self._studio.content, self._stage.annotations, framing.record(record)
        annotations.foresee(replace(shown, families=tuple(replace(f, count=_ROOMY_COUNT) for f in shown.families)))
        grown = annotations.follow(shown)
        for place, entry in grown.items():
            self._panel.count_family(content, place, entry)
        if grown:
            self._announce(self._studio.note(record))
        elif over:
            self._counting, self._linger = False, _SECONDS_TO_LINGER
            tally = plain_tally(record, content)
            self._announce(self._studio.note(record))
            if tally.steps:
                self._panel.present(text("This pour"), content, tally)
                self._panel.show_total(tally.score)
                play("score", strength=min(tally.score.ratio(self._studio.notebook.best), 1) if tally.score else 0.0)

    def _reset_panel(self) -> None:
        base = self._studio.content.rules.stats.base_mult
        self._panel.clear(text("This pour"), base, text("Mix anything. What you make joins your materials."))
