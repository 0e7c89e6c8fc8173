"""Everything in the game, a page for each kind, with silhouettes for what the player has not found."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar
from py4godot.classes.ScrollContainer import ScrollContainer

from nodes.archive.pages import PAGES, Page
from nodes.run.career import career_of, lab_keeper, mark_read
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, on
from nodes.support.inputs import tab_step
from nodes.support.timeline import Script, Timeline
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.archive.Showcase import Showcase
    from nodes.archive.Tab import Tab
    from nodes.archive.Tile import Tile
    from nodes.main.Main import Main

# The most entries that a page may have for each side of a tile, so that a short page has large pictures.
TILE_SIDES = ((12, 134), (25, 106), (42, 87))
SMALLEST_TILE = 55
USUAL_TILES = 124
TILES_A_FRAME = 5
TILES_IN_VIEW = 80


@gdclass
class CodexScreen(Control):
    def _ready(self) -> None:
        self._showcase: Showcase = child_script(self, "Showcase")
        self._tabs: Pool[Tab] = Pool("archive/tab", child(self, "Tabs", Control), len(PAGES), self._prepare_tab)
        self._tiles: Pool[Tile] = Pool("archive/tile", child(self, "Tiles", Control), USUAL_TILES, self._prepare_tile)
        self._name, self._count = child(self, "PageName", Label), child(self, "FoundCount", Label)
        self._share = child(self, "Found", ProgressBar)
        self._grid = child(self, "Grid", ScrollContainer)
        self._place = self._chosen = 0
        # Turning a page has a timeline of its own, so that it never holds up the next turn.
        self._turning = Timeline()
        on(child(self, "Back", Button).pressed, lambda: self._shell.go("title"))

    def open(self, shell: Main) -> None:
        self._shell = shell

    def prepare(self) -> Script:
        keeper, career = lab_keeper(self._shell), career_of(self._shell)
        self._pages = [Page(keeper, career, kind) for kind in PAGES]
        for tab, page in zip(self._tabs.take(len(PAGES)), self._pages, strict=True):
            tab.present(page)
            yield 0.0
        self._turning.stop()
        yield from self._show(next((n for n, page in enumerate(self._pages) if page.has_news), self._place))

    def entrance(self) -> Script:
        # The chosen tile took the focus before it had a place.
        yield None
        if (tile := self.default_focus()) is not None:
            self._grid.set_v_scroll(round(tile.get_position().y - self._grid.get_size().y / 2))

    def default_focus(self) -> Control | None:
        tiles = self._tiles.shown
        return tiles[self._chosen] if self._chosen < len(tiles) else None

    def tick(self, delta: float) -> None:
        self._turning.advance(delta)
        self._showcase.tick(delta)

    def handle(self, event: InputEvent) -> bool:
        if step := tab_step(event):
            self._turn((self._place + step) % len(PAGES))
        return bool(step)

    def _turn(self, place: int) -> None:
        self._turning.start(self._show(place))

    def _show(self, place: int) -> Script:
        page = self._pages[place]
        self._place = place
        for index, tab in enumerate(self._tabs.shown):
            tab.choose(index == place)
        self._name.set_text(text(PAGES[page.kind][0]))
        self._count.set_text(f"{len(page.known)} / {len(page.items)}")
        self._share.set_value(len(page.known) / len(page.items))
        self._tiles.take(0)
        self._grid.set_v_scroll(0)
        new = {item for item in page.known if page.career.is_unread(page.kind, item)}
        mark_read(self._shell, page.kind, new)
        self._choose(next((n for n, item in enumerate(page.items) if item in (new or page.known)), 0))
        side = next((side for most, side in TILE_SIDES if len(page.items) <= most), SMALLEST_TILE)
        for count, item in enumerate(page.items, start=1):
            if count % TILES_A_FRAME == 1:
                yield None
            tile = self._tiles.take(count)[-1]
            tile.present(page.picture(item), side, item in page.known)
            tile.mark(item in new, page.lock_on(item) is not None)
        if self._chosen > TILES_IN_VIEW:
            yield from self.entrance()

    def _choose(self, index: int) -> None:
        page = self._pages[self._place]
        self._chosen = index
        self._showcase.present(self._shell, page, page.items[index])

    def _point_at(self, index: int) -> None:
        if index != self._chosen:
            self._choose(index)

    def _prepare_tab(self, index: int, tab: Tab) -> None:
        tab.set_name(f"{list(PAGES)[index].title()}Tab")
        on(tab.pressed, lambda: self._turn(index))

    def _prepare_tile(self, index: int, tile: Tile) -> None:
        tile.set_name(f"Entry{index + 1}")
        for signal in (tile.focus_entered, tile.mouse_entered):
            on(signal, lambda: self._point_at(index))
