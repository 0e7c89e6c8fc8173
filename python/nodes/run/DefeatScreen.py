"""Why the run was lost: how far short it fell, what each pour made, and what did not help."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control, FocusMode
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar
from py4godot.classes.ScrollContainer import ScrollContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.common.effects import count_up, deal, set_opacity
from nodes.lab.describe import ante_name, round_name, step_line
from nodes.run.findings import VERDICTS, findings
from nodes.run.rewatch import Rewatch
from nodes.run.wording import named
from nodes.sound.cues import play
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, icon, on
from nodes.support.faces import Glyph
from nodes.support.inputs import pressed
from nodes.support.motion import punch
from nodes.support.timeline import Script
from pour_decisions.career.verdict import main_cause
from pour_decisions.content.text import name_of, text
from pour_decisions.core.score import Score
from pour_decisions.lab.post_mortem import post_mortem

if TYPE_CHECKING:
    from nodes.common.BeakerView import BeakerView
    from nodes.common.GlyphRow import GlyphRow
    from nodes.main.Main import Main
    from nodes.run.PlayAgain import PlayAgain
    from nodes.run.PourRow import PourRow
    from nodes.run.ResearchBar import ResearchBar

ROWS_A_COLUMN = 13
SCROLL_PIXELS = 60


@gdclass
class DefeatScreen(Control):
    def _ready(self) -> None:
        self._again: PlayAgain = child_script(self, "Again")
        self._pours: Pool[PourRow] = Pool("run/pour_row", child(self, "Pours", Control), 5, self._prepare)
        self._finding_list = child(self, "Findings", Control)
        self._findings: Pool[GlyphRow] = Pool("run/finding", self._finding_list, 8)
        self._second_column = child(self, "MoreSteps", Control)
        self._steps: list[Pool[GlyphRow]] = [
            Pool("run/note", column, ROWS_A_COLUMN) for column in (child(self, "Steps", Control), self._second_column)
        ]
        names = ("Where", "Heading", "Score", "Target", "Short", "PourCaption", "Chips", "Mult", "Best", "Seed")
        self._labels = {name: child(self, name, Label) for name in (*names, "Headline", "Advice")}
        self._scroll = child(self, "Scroll", ScrollContainer)
        self._beaker: BeakerView = child_script(self, "Beaker")
        self._aftermath = child(self, "Aftermath", Control)
        self._bar = child(self, "Bar", ProgressBar)
        self._research: ResearchBar = child_script(self, "Research")
        self._career, self._cause = child(self, "Career", Control), child(self, "Cause", Control)
        self._cause_icon = child(self, "CauseIcon", TextureRect)
        self._rewatch = Rewatch(self)
        ring = child(self, "Ring", Control)
        self._reader = child(self, "Reader", Control)
        on(self._reader.focus_entered, lambda: ring.set_visible(True))
        on(self._reader.focus_exited, lambda: ring.set_visible(False))

    def open(self, shell: Main) -> None:
        self._shell = shell
        game = shell.game
        state = game.state
        self._again.open(shell)
        self._rewatch.open(shell)
        self._research.await_ceremony(shell)
        self._career.set_visible(not shell.watching)
        set_opacity(self._cause, 0)
        self._write(
            Where=named(ante_name(game), round_name(game)),
            Heading=text("Endless is over") if game.won else text("Trial failed"),
            Target=f"/ {state.current_round.target}",
            Best=text("Best pour {score}, deepest chain {depth}", score=state.best_pour, depth=state.best_depth),
            Seed=text("Seed {seed}", seed=state.seed),
            Short="",
            PourCaption="",
            Chips="",
            Mult="",
        )
        self._show_score(0.0)
        self._beaker.use_chemistry(game.chemistry)
        self._beaker.show_cells(state.current_round.beaker.cells)
        self._pours.take(0)
        for pool in (self._findings, *self._steps):
            pool.take(0)

    def entrance(self) -> Script:
        game = self._shell.game
        history = game.state.current_round.history
        for count, log in enumerate(history, start=1):
            row = self._pours.take(count)[-1]
            row.present(game, log)
            row.mark(False)
            deal(row)
            yield 0.06
        if history:
            self._explain(max(range(len(history)), key=lambda index: history[index].tally.score))
        report = yield from self._shell.work(lambda: post_mortem(game.content, game.state))
        yield from count_up(self._show_score, 0.6, audible=True)
        self._write(Short=text("{score} short", score=report.short_by))
        punch(self._labels["Short"], 1.3)
        picture, headline, advice = VERDICTS[main_cause(game, report)]
        self._cause_icon.set_texture(icon(picture))
        self._write(Headline=text(headline), Advice=text(advice))
        deal(self._cause)
        for count, line in enumerate(findings(game, report), start=1):
            yield 0.06
            self._findings.take(count)[-1].present(*line)
            play("reveal", step=count)
        yield None
        overflows = self._finding_list.get_size().y > self._scroll.get_size().y
        self._reader.set_focus_mode(FocusMode.FOCUS_ALL if overflows else FocusMode.FOCUS_NONE)
        yield 0.5
        yield from self._research.celebrate()

    def default_focus(self) -> Control:
        return self._again.first

    def handle(self, event: InputEvent) -> bool:
        for action, step in (("ui_up", -SCROLL_PIXELS), ("ui_down", SCROLL_PIXELS)):
            if self._reader.has_focus() and pressed(event, action, repeats=True):
                before = self._scroll.get_v_scroll()
                self._scroll.set_v_scroll(before + step)
                # At either end, the key moves the focus as usual.
                return self._scroll.get_v_scroll() != before
        return self._rewatch.handle(event)

    def _write(self, **texts: str) -> None:
        for name, words in texts.items():
            self._labels[name].set_text(words)

    def _show_score(self, done: float) -> None:
        played = self._shell.game.state.current_round
        self._write(Score=str((played.score * done).rounded()))
        self._bar.set_value(played.score.ratio(played.target) * done)

    def _explain(self, index: int) -> None:
        game = self._shell.game
        log = game.state.current_round.history[index]
        for place, row in enumerate(self._pours.shown):
            row.mark(place == index)
        caption = text("Pour {number}: {material}", number=index + 1, material=name_of("material", log.vial.material))
        self._write(PourCaption=caption, Chips=str(Score.of(log.tally.chips)), Mult=str(log.tally.mult))
        lines = [step_line(game.content, step) for step in log.tally.steps]
        lines = lines or [
            (Glyph("ui/close", palette.DIM), text("It met nothing that it reacts with."), "", palette.DIM)
        ]
        split = len(lines) if len(lines) <= ROWS_A_COLUMN else (len(lines) + 1) // 2
        self._aftermath.set_visible(split == len(lines))
        self._second_column.set_visible(split < len(lines))
        for pool, column in zip(self._steps, (lines[:split], lines[split:]), strict=True):
            for note, line in zip(pool.take(len(column)), column, strict=True):
                note.present(*line)

    def _prepare(self, index: int, row: PourRow) -> None:
        row.set_name(f"Pour{index + 1}")
        for signal in (row.focus_entered, row.mouse_entered):
            # The focus may come back to a row while the screen fades, when the game is already the next run's.
            on(signal, lambda: None if self._shell.screens.changing else self._explain(index))
