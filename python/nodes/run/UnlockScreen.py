"""Shows what research has just opened, one bundle at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label

from nodes.archive.pictures import picture_of
from nodes.common.effects import Emblem, burst, deal, set_opacity
from nodes.run.career import change_career, lab_keeper
from nodes.sound.cues import play
from nodes.support.cards import Pool
from nodes.support.engine import child, colour, on
from nodes.support.inputs import pressed
from nodes.support.motion import punch
from nodes.support.timeline import Script, Timeline

if TYPE_CHECKING:
    from nodes.archive.Tile import Tile
    from nodes.main.Main import Main

TILE_SIDE = 60
# A press that was meant to skip the tally must not dismiss its prize.
DEAF_SECONDS = 0.5


@gdclass
class UnlockScreen(Control):
    def _ready(self) -> None:
        self._emblem = Emblem(self)
        self._tiles: Pool[Tile] = Pool("archive/tile", child(self, "Tiles", Control))
        self._name, self._effect = child(self, "Name", Label), child(self, "Effect", Label)
        self._aura, self._well = child(self, "Aura", Control), child(self, "Well", Control)
        self._sparks = child(self, "Sparks", CPUParticles2D)
        self._next = child(self, "Next", Button)
        self._timeline = Timeline()
        self._age = 0.0
        on(self._next.pressed, self._dismiss)

    def open(self, shell: Main, *bundles: str) -> None:
        self._shell, self._keeper = shell, lab_keeper(shell)
        self._waiting = list(bundles or list(self._keeper.content.unlocks)[:1])
        self._begin_next()

    def tick(self, delta: float) -> None:
        self._age += delta
        self._timeline.advance(delta)

    def default_focus(self) -> Control:
        return self._next

    def handle(self, event: InputEvent) -> bool:
        if closing := pressed(event, "ui_cancel") or pressed(event, "show_menu"):
            self._dismiss()
        return closing

    def _dismiss(self) -> None:
        if self._age < DEAF_SECONDS:
            return
        shown = self._waiting.pop(0)
        change_career(self._shell, lambda career: career.finding("revealed", [shown]))
        if self._waiting:
            self._begin_next()
        else:
            self._shell.pop()

    def _begin_next(self) -> None:
        content, bundle = self._keeper.content, self._waiting[0]
        picture, contents = picture_of(content, "unlock", bundle), self._keeper.contents[bundle]
        self._age = 0.0
        self._emblem.present(picture.glyph)
        self._aura.set_self_modulate(colour(picture.glyph.colour))
        self._name.set_text(picture.name)
        self._effect.set_text(picture_of(content, *contents[0]).effect if len(contents) == 1 else picture.effect)
        self._well.set_visible(len(contents) > 1)
        for tile in self._tiles.take(len(contents)):
            set_opacity(tile, 0)
        self._sparks.set_color(colour(picture.glyph.colour))
        burst(self._sparks)
        punch(self._emblem.picture, 2.0, 0.35, 1.1)
        play("unlock")
        self._timeline.start(self._deal(contents))

    def _deal(self, contents: tuple[tuple[str, str], ...]) -> Script:
        for tile, thing in zip(self._tiles.shown, contents, strict=True):
            picture = picture_of(self._keeper.content, *thing)
            tile.present(picture, TILE_SIDE)
            tile.explained.tip = picture.tip
            yield 0.0
        yield 0.25
        for step, tile in enumerate(self._tiles.shown):
            deal(tile)
            play("reveal", step=step)
            yield 0.05
