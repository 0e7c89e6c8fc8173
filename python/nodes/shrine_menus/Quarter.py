"""One side of the compass: what comes from there, and how far it is weakened."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer

from nodes.shrine_menus.forecast import Front
from nodes.shrine_menus.parts import Chips
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, colour, on
from pour_decisions.content.text import name_of, text
from pour_decisions.shrine.game import ShrineGame

if TYPE_CHECKING:
    from nodes.shrine_menus.LevelButton import LevelButton


@gdclass
class Quarter(PanelContainer):
    def _ready(self) -> None:
        self.on_choose: Callable[[int], None] = lambda level: None
        self._direction, self._total, self._effect, self._points = (
            child(self, name, Label) for name in ("Direction", "Total", "Effect", "Points")
        )
        self._chips = Chips(self, "Chips", 24, focusable=False)
        self.levels: Pool[LevelButton] = Pool(
            "shrine_menus/level_button", child(self, "Levels", Control), 0, self._wire
        )

    def present(self, game: ShrineGame, front: Front) -> None:
        content, chosen = game.content, game.state.weakening[front.direction]
        weakening = content.rules.weakening[chosen]
        self._direction.set_text(name_of("direction", front.direction))
        coming = text("Nests: {nests}. Enemies: {count}", nests=len(front.attacks), count=f"{front.enemies.total():,}")
        self._total.set_text(coming if front.attacks else text("Quiet this round"))
        self._total.set_self_modulate(colour(palette.MULT if front.attacks else palette.DIM))
        self._chips.present(front.tokens(content))
        self._effect.set_text(
            text("Health {health}%, attack {attack}%", health=weakening.health, attack=weakening.attack)
        )
        self._points.set_text(text("Points {percent}%", percent=weakening.points))
        for level, button in enumerate(self.levels.take(len(content.rules.weakening))):
            button.present(content, level, level == chosen)

    def _wire(self, level: int, button: LevelButton) -> None:
        on(button.pressed, lambda: self.on_choose(level))
