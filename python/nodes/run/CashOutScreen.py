"""What a won round pays, line by line."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.CPUParticles2D import CPUParticles2D
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label

from nodes.common.effects import burst, deal, set_opacity
from nodes.lab.describe import round_name, source_glyph
from nodes.run.rewatch import Rewatch
from nodes.run.wording import dollars
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, on, vec, xy
from nodes.support.faces import Glyph
from nodes.support.motion import punch
from nodes.support.timeline import Script
from pour_decisions.content.text import name_of, text
from pour_decisions.lab.actions import Action, Collect
from pour_decisions.lab.events import Event
from pour_decisions.lab.progress import INTEREST
from pour_decisions.lab.state import IncomeLine

if TYPE_CHECKING:
    from nodes.common.BeakerView import BeakerView
    from nodes.common.GlyphRow import GlyphRow
    from nodes.main.Main import Main
    from nodes.run.Bench import Bench

USUAL_LINES = 6


@gdclass
class CashOutScreen(Control):
    def _ready(self) -> None:
        self._bench: Bench = child_script(self, "Bench")
        self._beaker: BeakerView = child_script(self, "Beaker")
        self._lines: Pool[GlyphRow] = Pool("run/income_line", child(self, "Income", Control), USUAL_LINES)
        self._score, self._target, self._total, self._hint = (
            child(self, name, Label) for name in ("Score", "Target", "Total", "Hint")
        )
        self._rewatch = Rewatch(self)
        self._coins = child(self, "Coins", CPUParticles2D)
        self._collect = child(self, "Collect", Button)
        on(self._collect.pressed, lambda: self._shell.act(Collect()))

    def open(self, shell: Main) -> None:
        self._shell = shell
        self._rewatch.open(shell)

    def prepare(self) -> Script:
        game = self._shell.game
        played = game.state.current_round
        yield from self._bench.prepare(self._shell, text("{round} passed", round=round_name(game)))
        self._beaker.use_chemistry(game.chemistry)
        self._beaker.show_cells(played.beaker.cells)
        self._score.set_text(str(played.score))
        self._target.set_text(text("against a target of {target}", target=played.target))
        self._total.set_text(dollars(0))
        self._hint.set_text(
            text(
                "Interest is $1 for every {step} held, up to {cap}.",
                step=dollars(game.stats.interest_step),
                cap=dollars(game.stats.interest_cap),
            )
        )
        for row in self._lines.take(len(game.state.income)):
            set_opacity(row, 0)

    def entrance(self) -> Script:
        game, total = self._shell.game, 0
        for step, (row, line) in enumerate(zip(self._lines.shown, game.state.income, strict=True)):
            yield 0.16
            glyph = Glyph(source_glyph(game.content, line.source).icon, palette.MONEY if line.amount else palette.DIM)
            row.present(glyph, _reason(line), dollars(line.amount), glyph.colour)
            deal(row)
            play("reveal", step=step)
            for _ in range(abs(line.amount)):
                total += 1 if line.amount > 0 else -1
                self._total.set_text(dollars(total))
                play("coin", step=max(total, 0))
                yield min(0.05, 0.3 / abs(line.amount))
            if line.amount:
                punch(self._total, 1.3)

    def default_focus(self) -> Control:
        return self._collect

    def handle(self, event: InputEvent) -> bool:
        return self._rewatch.handle(event)

    def play(self, action: Action, events: Sequence[Event]) -> Script:
        (left, top), (width, _) = xy(self._collect.get_global_position()), xy(self._collect.get_size())
        self._coins.set_global_position(vec(left + width / 2, top))
        burst(self._coins)
        yield from self._bench.play(action, events)
        yield 0.15


def _reason(line: IncomeLine) -> str:
    name = name_of(line.source.kind, line.source.id)
    if line.source == INTEREST:
        return text("Interest on {money}", money=dollars(line.count))
    return f"{name} ×{line.count}" if line.count else name
