"""A compass on which each side's enemies are weakened, at a price in points."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.enums.enums import Side

from nodes.shrine_menus.clerk import DOUBLE_CLICK_SECONDS, Clerk
from nodes.shrine_menus.forecast import fronts
from nodes.support import palette
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, colour, on
from nodes.support.motion import punch
from pour_decisions.content.text import text
from pour_decisions.shrine.battle.kernel.units import DIRECTIONS
from pour_decisions.shrine.build_actions import Weaken
from pour_decisions.shrine.game import ShrineGame

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine_menus.LevelButton import LevelButton
    from nodes.shrine_menus.Quarter import Quarter


@gdclass
class WeakeningScreen(Control):
    def _ready(self) -> None:
        self._quarters: dict[str, Quarter] = {side: child_script(self, side.capitalize()) for side in DIRECTIONS}
        self._arrows = {side: child(self, f"From{side.capitalize()}", Control) for side in DIRECTIONS}
        self._levels: Pool[LevelButton] = Pool(
            "shrine_menus/level_button", child(self, "Levels", Control), 0, self._wire
        )
        self._points, self._forgone = child(self, "Points", Label), child(self, "Forgone", Label)
        for side, quarter in self._quarters.items():
            quarter.on_choose = partial(self._weaken, (side,))
        on(child(self, "Close", Button).pressed, lambda: self._shell.pop())

    def open(self, shell: Main) -> None:
        self._shell, self._clerk = shell, Clerk(shell)
        self._clerk.ignore_for(DOUBLE_CLICK_SECONDS)
        self._present()
        self._link_the_sides()

    def default_focus(self) -> Control:
        game = self._shell.game_as(ShrineGame)
        side = max(fronts(game), key=lambda front: front.enemies.total()).direction
        return self._quarters[side].levels.shown[game.state.weakening[side]]

    def applied(self, action: object, events: Sequence[object]) -> None:
        self._present()
        if isinstance(action, Weaken):
            punch(self._arrows[action.direction], 1.5)
            punch(self._points, 1.15)

    def _link_the_sides(self) -> None:
        """Left and right cross the compass. By distance alone they would veer north."""
        west, east = self._quarters["west"].levels.shown[-1], self._quarters["east"].levels.shown[0]
        west.set_focus_neighbor(Side.SIDE_RIGHT, east.get_path())
        east.set_focus_neighbor(Side.SIDE_LEFT, west.get_path())

    def _wire(self, level: int, button: LevelButton) -> None:
        on(button.pressed, lambda: self._weaken(DIRECTIONS, level))

    def _weaken(self, sides: Sequence[str], level: int) -> None:
        now = self._shell.game_as(ShrineGame).state.weakening
        self._clerk.send(*(Weaken(side, level) for side in sides if now[side] != level))
        # The button has toggled itself, whether or not anything was sent.
        self._present()

    def _present(self) -> None:
        game = self._shell.game_as(ShrineGame)
        rules, weakening = game.content.rules, game.state.weakening
        for front in fronts(game):
            self._quarters[front.direction].present(game, front)
            threat = palette.GOOD if weakening[front.direction] else palette.MULT
            self._arrows[front.direction].set_self_modulate(colour(threat if front.attacks else palette.EDGE))
        for level, button in enumerate(self._levels.take(len(rules.weakening))):
            button.present(game.content, level, set(weakening.values()) == {level})
        offered, most = game.points_on_offer(weakening), game.points_on_offer(dict.fromkeys(DIRECTIONS, 0))
        self._points.set_text(f"{offered:,}")
        if game.state.round > rules.victory_rounds:
            self._forgone.set_text(text("Rounds after round {round} earn no points.", round=rules.victory_rounds))
        else:
            self._forgone.set_text(text("With no weakening: {points}", points=f"{most:,}"))
