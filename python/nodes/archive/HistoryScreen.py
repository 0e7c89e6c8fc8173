"""The player's past runs of any mode: watch one again, or play its seed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.DisplayServer import DisplayServer
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label

from nodes.archive.entries import chronicle_of
from nodes.main.registry import front_menu
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, colour, on
from nodes.support.faces import Glyph
from nodes.support.inputs import tab_step
from nodes.support.timeline import Script
from pour_decisions.content.text import text
from pour_decisions.storage.history import PastRun

if TYPE_CHECKING:
    from nodes.archive.PastRunRow import PastRunRow
    from nodes.archive.Tile import Tile
    from nodes.common.GlyphRow import GlyphRow
    from nodes.main.Main import Main

ROWS_A_PAGE = 7
CATALYST_SIDE = 56


@gdclass
class HistoryScreen(Control):
    def _ready(self) -> None:
        self._runs: tuple[PastRun, ...] = ()
        self._chosen = 0
        self._rows: Pool[PastRunRow] = Pool("archive/past_run", child(self, "Runs", Control), ROWS_A_PAGE, self._wire)
        self._facts: Pool[GlyphRow] = Pool("run/note", child(self, "Facts", Control), 6)
        self._catalysts: Pool[Tile] = Pool("archive/tile", child(self, "Catalysts", Control), 5)
        self._list, self._side, self._empty, self._pager, self._stale, self._held = (
            child(self, name, Control) for name in ("List", "Side", "Empty", "Pager", "Stale", "Held")
        )
        self._number, self._verdict, self._page, self._record = (
            child(self, name, Label) for name in ("Number", "Verdict", "Page", "Record")
        )
        self._back, self._watch, self._again = (child(self, name, Button) for name in ("Back", "Watch", "Again"))
        on(self._back.pressed, lambda: self._shell.go(front_menu(self._shell.mode.name)))
        on(self._watch.pressed, lambda: self._shell.watch_replay(self._shell.player.replay_of(self._past)))
        on(self._again.pressed, self._play_again)
        on(child(self, "CopySeed", Button).pressed, self._copy_seed)
        on(child(self, "Newer", Button).pressed, lambda: self._turn(-1))
        on(child(self, "Older", Button).pressed, lambda: self._turn(1))

    def open(self, shell: Main) -> None:
        self._shell = shell
        self._chronicle = chronicle = chronicle_of(shell.mode.name)
        if chronicle.furnish is not None:
            chronicle.furnish(self)
        child(self, "Heading", Label).set_text(text(chronicle.HEADING))
        child(self, "Text", Label).set_text(text(chronicle.NONE_YET))
        self._record.set_text(chronicle.record_line(shell) if chronicle.record_line else "")
        self._again.set_visible(chronicle.play_again is not None)

    def prepare(self) -> Script:
        runs = yield from self._shell.work(lambda: self._shell.player.history(self._shell.mode))
        # Coming back from a replay keeps the place.
        if runs != self._runs:
            self._runs, self._chosen = runs, 0
        self._empty.set_visible(not runs)
        self._list.set_visible(bool(runs))
        self._side.set_visible(bool(runs))
        self._pager.set_visible(len(runs) > ROWS_A_PAGE)
        if runs:
            self._fill_page()
            yield None
            self._choose(self._chosen)

    def default_focus(self) -> Control:
        return self._rows.shown[self._chosen % ROWS_A_PAGE] if self._runs else self._back

    def handle(self, event: InputEvent) -> bool:
        if (step := tab_step(event)) and self._runs:
            self._turn(step)
            self.default_focus().grab_focus()
        return bool(step)

    @property
    def _past(self) -> PastRun:
        return self._runs[self._chosen]

    @property
    def _pages(self) -> int:
        return -(-len(self._runs) // ROWS_A_PAGE)

    @property
    def _top(self) -> int:
        return self._chosen - self._chosen % ROWS_A_PAGE

    def _turn(self, step: int) -> None:
        self._chosen = (self._chosen // ROWS_A_PAGE + step) % self._pages * ROWS_A_PAGE
        self._fill_page()
        self._choose(self._chosen)

    def _fill_page(self) -> None:
        runs = self._runs[self._top : self._top + ROWS_A_PAGE]
        for row, past in zip(self._rows.take(len(runs)), runs, strict=True):
            row.present(self._chronicle.describe(self._shell, past), past)
        self._page.set_text(f"{self._chosen // ROWS_A_PAGE + 1} / {self._pages}")

    def _choose(self, index: int) -> None:
        self._chosen = index
        past = self._past
        entry = self._chronicle.describe(self._shell, past)
        for place, row in enumerate(self._rows.shown, start=self._top):
            row.mark(place == index)
        self._number.set_text(text(self._chronicle.NUMBER, number=past.number))
        self._verdict.set_text(entry.verdict)
        self._verdict.set_self_modulate(colour(entry.colour))
        lines = [*entry.facts, (Glyph("ui/dice", palette.DIM), past.seed)]
        for note, line in zip(self._facts.take(len(lines)), lines, strict=True):
            note.present(*line)
        held = entry.catalysts
        self._held.set_visible(bool(held))
        for tile, picture in zip(self._catalysts.take(len(held)), held, strict=True):
            tile.present(picture, CATALYST_SIDE)
            tile.explained.tip = picture.tip
        stale = past.content_hash != self._shell.mode.content_hash
        self._stale.set_visible(stale)
        self._watch.set_disabled(stale)

    def _play_again(self) -> None:
        if self._chronicle.play_again is not None:
            self._chronicle.play_again(self._shell, self._past)

    def _copy_seed(self) -> None:
        DisplayServer.instance().clipboard_set(self._past.seed)
        self._shell.notify(text("Copied {seed}", seed=self._past.seed))

    def _wire(self, index: int, row: PastRunRow) -> None:
        row.set_name(f"Run{index + 1}")
        on(row.focus_entered, lambda: self._choose(self._top + index))
