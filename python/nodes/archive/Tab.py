"""Opens one page of the codex, and says how much of it is found."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.archive.pages import PAGES, Page
from nodes.support import palette
from nodes.support.cards import Lift
from nodes.support.engine import child, colour, icon
from pour_decisions.content.text import text


@gdclass
class Tab(Button):
    def _ready(self) -> None:
        self._icon = child(self, "Icon", TextureRect)
        self._name, self._count = child(self, "Name", Label), child(self, "Count", Label)
        self._edge, self._new = child(self, "Edge", Control), child(self, "New", Control)
        self._lift = Lift(self, 1)

    def present(self, page: Page) -> None:
        name, picture, _ = PAGES[page.kind]
        self._icon.set_texture(icon(picture))
        self._name.set_text(text(name))
        self._count.set_text(f"{len(page.known)}/{len(page.items)}")
        self._new.set_visible(page.has_news)

    def choose(self, chosen: bool) -> None:
        self._edge.set_self_modulate(colour(palette.CHIPS, 1.0 if chosen else 0.0))
        self._icon.set_self_modulate(colour(palette.CHIPS if chosen else palette.DIM))
        if chosen:
            self._new.set_visible(False)
