"""A battle: the two fighters, and between them the beaker that the invader pours into."""

from __future__ import annotations

from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.ProgressBar import ProgressBar

from nodes.circuit.forecasts import pour_goal
from nodes.support import palette
from nodes.support.engine import child, child_script, colour, on, vec, xy
from nodes.support.motion import Glide, punch
from pour_decisions.circuit.combat import INVADER, Forecast
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import Phase
from pour_decisions.content.affinities import partners
from pour_decisions.content.text import text

if TYPE_CHECKING:
    from nodes.circuit.FighterPanel import FighterPanel
    from nodes.common.Stage import Stage

# While items are chosen, the beaker shrinks to leave room for the hand.
SMALL = 0.75


@gdclass
class Arena(Control):
    def _ready(self) -> None:
        self.stage: Stage = child_script(self, "Stage")
        self.fighters: list[FighterPanel] = [child_script(self, name) for name in ("Invader", "Defender")]
        self.aim_area, self._meter = child(self, "AimArea", Control), child(self, "Meter", Control)
        self.bonus, self._cap, self._goal = (child(self, name, Label) for name in ("Bonus", "Most", "Goal"))
        self._bar, self._notch = child(self, "BonusBar", ProgressBar), child(self, "Notch", Control)
        self._size = Glide(self.stage, "scale")
        rim = child(self, "Rim", Control)
        on(self.aim_area.focus_entered, lambda: rim.set_visible(True))
        on(self.aim_area.focus_exited, lambda: rim.set_visible(False))
        self._needed: int | None = None
        self._bonus = 0

    @property
    def controls(self) -> list[Control]:
        """The beaker keeps the directions for aiming, so the focus skips it between the two sides."""
        cards: list[Control] = [card for fighter in self.fighters for card in (fighter.creature, fighter.item)]
        return cards if any(card.has_focus() for card in cards) else [self.aim_area, *cards]

    def present(self, game: CircuitGame) -> None:
        """Until the pour, both items are secret, and so is what they add."""
        opening, pouring = not self.is_visible(), game.phase is Phase.POUR
        forecast = game.forecast()
        roles = (text("Invader"), text("Defender"))
        for side, (panel, fighter) in enumerate(zip(self.fighters, (forecast.invader, forecast.defender), strict=True)):
            panel.present(game, fighter, roles[side], forecast.first == side, opening)
            panel.show_item(game, fighter.item, not pouring, fighter.disarmed)
        if opening:
            self.stage.reset()
            self.stage.beaker.use_chemistry(game.content.chemistry)
            self.stage.beaker.show_cells(game.invasion.cells)
            self.stage.beaker.outline(partners(game.content.chemistry, game.invasion.material))
        size = 1.0 if pouring else SMALL
        self._size.to(vec(size, size), 0.0 if opening else 0.3)
        self.aim_area.set_visible(pouring)
        self._meter.set_visible(pouring)
        self._show_goal(forecast)

    def show_bonus(self, bonus: int, strike: int) -> None:
        if bonus != self._bonus:
            self._bonus = bonus
            self._bar.set_value(float(bonus))
            self.bonus.set_text(f"+{bonus}")
            self.fighters[INVADER].strike.value = strike + bonus
            punch(self.bonus, 1.4)
            self._tint_goal()

    def show_magic(self, game: CircuitGame) -> None:
        for panel in self.fighters if self.is_visible() else ():
            panel.magic.value = game.state.players[panel.seat].magic

    def side_of(self, seat: int) -> FighterPanel:
        return self.fighters[self.fighters[INVADER].seat != seat]

    def purse_of(self, seat: int) -> Control:
        return self.side_of(seat).magic.label

    def tick(self, seconds: float) -> None:
        self.stage.tick(seconds)
        for panel in self.fighters:
            panel.tick(seconds)

    def _show_goal(self, forecast: Forecast) -> None:
        self._needed, self._bonus = forecast.needed, 0
        self.bonus.set_text("+0")
        self._cap.set_text(text("at most {amount}", amount=forecast.cap))
        self._goal.set_text(pour_goal(forecast))
        self._bar.set_max(float(max(forecast.cap, 1)))
        self._bar.set_value(0.0)
        self._notch.set_visible(bool(forecast.needed))
        if forecast.needed:
            width = xy(self._bar.get_custom_minimum_size())[0]
            self._notch.set_position(vec(width * forecast.needed / forecast.cap - 1, -4))
        self._tint_goal()

    def _tint_goal(self) -> None:
        tint = palette.MULT if self._needed is None else palette.GOOD if self._bonus >= self._needed else palette.TEXT
        self._goal.set_self_modulate(colour(tint))
