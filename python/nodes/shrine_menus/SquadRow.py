"""One squad's place in the army, and its standing orders."""

from collections.abc import Callable
from functools import partial

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.common.effects import set_opacity
from nodes.shrine_menus import faces
from nodes.shrine_menus.parts import paint
from nodes.support.cards import Explained
from nodes.support.engine import child, icon, on
from nodes.support.faces import Tip
from pour_decisions.content.text import name_of, text
from pour_decisions.shrine.actions import Action
from pour_decisions.shrine.build_actions import DismissSquad, RefitSquad, SetFallBack
from pour_decisions.shrine.content import GATE, SHRINE, TOWER, WALL
from pour_decisions.shrine.game import ShrineGame
from pour_decisions.shrine.geometry import direction_of, square
from pour_decisions.shrine.site import footprint
from pour_decisions.shrine.state import Squad

PERCENT_STEP = 10


@gdclass
class SquadRow(PanelContainer):
    def _ready(self) -> None:
        self.on_order: Callable[[Action], None] = lambda action: None
        self.picture = child(self, "Icon", TextureRect)
        self._hired, self._vacant = child(self, "Hired", Control), child(self, "Vacant", Control)
        self._number, self._name, self._place, self._percent = (
            child(self, name, Label) for name in ("Number", "Name", "Place", "Percent")
        )
        self._buttons = {name: child(self, name, Button) for name in ("Mode", "Less", "More", "Refit", "Dismiss")}
        self.post, self.dismiss = child(self, "Post", Button), self._buttons["Dismiss"]
        self._orders: dict[str, Action | None] = {}
        self._about = {name: Explained(self._buttons[name]) for name in ("Mode", "Refit", "Dismiss")}
        for name, button in self._buttons.items():
            on(button.pressed, partial(self._order, name))

    def present(self, game: ShrineGame, index: int) -> None:
        hired = index < len(game.state.squads)
        self._number.set_text(str(index + 1))
        self._hired.set_visible(hired)
        self._vacant.set_visible(not hired)
        if not hired:
            return
        squad = game.state.squads[index]
        paint(self.picture, faces.troop_glyph(game.content, squad.troop))
        self._name.set_text(name_of("troop", squad.troop))
        self._place.set_text(_place(game, squad))
        self._percent.set_text(f"{squad.fall_back_percent}%")
        set_opacity(self._percent, 1.0 if squad.auto else 0.35)
        self._buttons["Mode"].set_text(text("Auto") if squad.auto else text("Manual"))
        self._buttons["Mode"].set_button_icon(icon("shrine_ui/auto" if squad.auto else "shrine_ui/manual"))
        self._offer_orders(game, index, squad)

    def _offer_orders(self, game: ShrineGame, index: int, squad: Squad) -> None:
        percent, refit = squad.fall_back_percent, _next_refit(game, index)
        self._orders = {
            "Mode": SetFallBack(index, not squad.auto, percent),
            "Less": SetFallBack(index, True, max(percent - PERCENT_STEP, 0)) if squad.auto and percent > 0 else None,
            "More": SetFallBack(index, True, min(percent + PERCENT_STEP, 100))
            if squad.auto and percent < 100
            else None,
            "Refit": refit,
            "Dismiss": DismissSquad(index),
        }
        for name, order in self._orders.items():
            self._buttons[name].set_disabled(order is None or game.refusal(order) is not None)
        auto = text(
            "It moves to the next post nearer the shrine when its building is down to {percent}%.", percent=percent
        )
        self._about["Mode"].tip = Tip(
            self._buttons["Mode"].get_text(), body=auto if squad.auto else text("It holds its post until you move it.")
        )
        change = text("Change to: {name}", name=name_of("troop", refit.troop)) if refit else text("Not enough spirit")
        self._about["Refit"].tip = Tip(
            change, body=text("The squad keeps its post. You pay or get back the difference.")
        )
        refund = text("Returns {spirit} spirit.", spirit=game.content.rules.army.squad_costs[squad.troop])
        self._about["Dismiss"].tip = Tip(text("Dismiss"), body=refund)

    def _order(self, name: str) -> None:
        if (order := self._orders[name]) is not None:
            self.on_order(order)


def _next_refit(game: ShrineGame, index: int) -> RefitSquad | None:
    troops = list(game.content.battle.troops)
    at = troops.index(game.state.squads[index].troop)
    refits = (RefitSquad(index, troop) for troop in (*troops[at + 1 :], *troops[:at]))
    return next((refit for refit in refits if game.refusal(refit) is None), None)


def _place(game: ShrineGame, squad: Squad) -> str:
    side = name_of("direction", direction_of(squad.tile, game.home))
    kinds = {tile: building.kind for building in game.state.buildings for tile in footprint(game.content, building)}
    if kinds.get(squad.tile) == TOWER:
        return text("{direction}, in a tower", direction=side)
    near = {kinds.get(tile) for tile in square(squad.x - 1, squad.y - 1, 3)}
    if near & {WALL, GATE, TOWER}:
        return text("{direction}, at the wall", direction=side)
    return text("Beside the shrine") if SHRINE in near else text("{direction}, in the open", direction=side)
