"""How to play, in a few pages."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.InputEvent import InputEvent

from nodes.circuit_menus.starting import content_of
from nodes.circuit_menus.topics import pages
from nodes.support.cards import Pool
from nodes.support.engine import child, on
from nodes.support.inputs import tab_step

if TYPE_CHECKING:
    from nodes.circuit_menus.Topic import Topic
    from nodes.main.Main import Main


@gdclass
class RulesScreen(Control):
    def _ready(self) -> None:
        self._page = 0
        self._tabs = [child(self, name, Button) for name in ("Tab1", "Tab2", "Tab3")]
        self._topics: Pool[Topic] = Pool("circuit_menus/topic", child(self, "Topics", Control))
        for page, tab in enumerate(self._tabs):
            on(tab.pressed, partial(self._turn_to, page))
            on(tab.focus_entered, partial(self._turn_to, page))
        on(child(self, "Close", Button).pressed, lambda: self._shell.pop())

    def open(self, shell: Main) -> None:
        self._shell, self._pages = shell, pages(content_of(shell).rules)
        self._turn_to(0)

    def default_focus(self) -> Control:
        return self._tabs[self._page]

    def handle(self, event: InputEvent) -> bool:
        if step := tab_step(event):
            self._tabs[(self._page + step) % len(self._tabs)].grab_focus()
        return bool(step)

    def _turn_to(self, page: int) -> None:
        self._page = page
        for place, tab in enumerate(self._tabs):
            tab.set_pressed_no_signal(place == page)
        for topic, paragraph in zip(self._topics.take(len(self._pages[page])), self._pages[page], strict=True):
            topic.present(*paragraph)
