"""The codex's chosen entry, large. A reaction or a material plays in a real beaker."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.VBoxContainer import VBoxContainer

from nodes.archive.pages import Page
from nodes.archive.pictures import reaction_of
from nodes.common.effects import Emblem
from nodes.run.career import lab_keeper
from nodes.run.starting import sample_game
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, colour
from nodes.support.faces import Glyph
from nodes.support.motion import punch
from nodes.support.timeline import Script, Timeline
from pour_decisions.career.exhibits import Exhibit, material_exhibit, reaction_exhibit

if TYPE_CHECKING:
    from nodes.archive.Sample import Sample
    from nodes.common.BeakerView import BeakerView
    from nodes.main.Main import Main

TICKS_A_SECOND = 70
MOST_NAMED_SAMPLES = 8
# Sweeping the pointer over the page stages none of the entries on the way.
DWELL_SECONDS = 0.08


@gdclass
class Showcase(VBoxContainer):
    def _ready(self) -> None:
        self._emblem = Emblem(self)
        self._beaker: BeakerView = child_script(self, "Beaker")
        self._art, self._stand = child(self, "Art", Control), child(self, "Stand", Control)
        self._labels = {name: child(self, name, Label) for name in ("Name", "Kind", "Effect", "Caption", "Note")}
        self._samples: Pool[Sample] = Pool("archive/sample", child(self, "Samples", Control), 8)
        self._timeline = Timeline()
        self._delta = 0.0

    def present(self, shell: Main, page: Page, item: str) -> None:
        known, picture = item in page.known, page.picture(item)
        live = known and page.kind in ("reaction", "material", "beaker")
        self._art.set_visible(not live)
        self._stand.set_visible(live)
        self._emblem.present(picture.glyph if known else Glyph(picture.glyph.icon, palette.EDGE))
        self._labels["Kind"].set_self_modulate(colour(picture.edge if known and not picture.material else palette.DIM))
        punch(self._emblem.picture, 1.12)
        self._timeline.start(self._perform(shell, page, item, live))

    def tick(self, delta: float) -> None:
        self._delta = min(delta, 0.1)
        self._timeline.advance(delta)

    def _perform(self, shell: Main, page: Page, item: str, live: bool) -> Script:
        article = page.article(item)
        words = (article.title, article.kind, article.effect, article.caption, article.note)
        for label, line in zip(self._labels.values(), words, strict=True):
            label.set_text(line)
            label.set_visible(bool(line) or label is self._labels["Kind"])
        self._samples.take(0)
        for count, sample in enumerate(article.samples, start=1):
            self._samples.take(count)[-1].present(sample, len(article.samples) <= MOST_NAMED_SAMPLES)
            yield 0.0
        if not live:
            return
        yield DWELL_SECONDS
        content = lab_keeper(shell).content
        self._beaker.use_chemistry(content.chemistry)
        if page.kind == "beaker":
            game = yield from shell.work(lambda: sample_game(shell.mode, {"beaker": item}))
            self._beaker.show_cells(game.state.current_round.layout.cells)
            return
        stage: Callable[[], Exhibit]
        if page.kind == "reaction":
            stage = partial(reaction_exhibit, content.chemistry, reaction_of(content, item))
        else:
            stage = partial(material_exhibit, content.chemistry, content.chemistry.material(item))
        exhibit = yield from shell.work(stage)
        yield from self._play(exhibit, aloud=True)
        while True:
            yield 1.4
            yield from self._play(exhibit, aloud=False)

    def _play(self, exhibit: Exhibit, aloud: bool) -> Script:
        for stage in exhibit.stages():
            due = 0.0
            while not stage.done:
                due += self._delta * TICKS_A_SECOND
                stage.step(int(due) - stage.ticks)
                self._beaker.show_cells(stage.cells)
                if aloud and (families := stage.record().families):
                    play(f"reaction.{families[0].family}", strength=0.5)
                    aloud = False
                yield None
