"""Hires and dismisses squads and escorts, and gives squads their standing orders."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.shrine_menus.clerk import DOUBLE_CLICK_SECONDS, Clerk
from nodes.sound.cues import play
from nodes.support.cards import Pool
from nodes.support.engine import child, on
from nodes.support.motion import punch
from pour_decisions.content.text import text
from pour_decisions.shrine.battle.kernel.units import MAX_ESCORTS, MAX_SQUADS, SQUAD_SIZE
from pour_decisions.shrine.build_actions import DismissEscort, DismissSquad, HireEscort, HireSquad, RefitSquad
from pour_decisions.shrine.game import ShrineGame

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine_menus.EscortSlot import EscortSlot
    from nodes.shrine_menus.SquadRow import SquadRow
    from nodes.shrine_menus.TroopCard import TroopCard


@gdclass
class TroopsScreen(Control):
    def _ready(self) -> None:
        self._cards: Pool[TroopCard] = Pool(
            "shrine_menus/troop_card", child(self, "Cards", Control), 0, self._wire_card
        )
        self._rows: Pool[SquadRow] = Pool("shrine_menus/squad_row", child(self, "Rows", Control), 0, self._wire_row)
        self._slots: Pool[EscortSlot] = Pool(
            "shrine_menus/escort_slot", child(self, "Slots", Control), 0, self._wire_slot
        )
        self._spirit, self._squads, self._escorts = (
            child(self, name, Label) for name in ("Spirit", "SquadCount", "EscortCount")
        )
        self._help, self._refusal = child(self, "Help", Label), child(self, "Refusal", Label)
        self._close = child(self, "Close", Button)
        on(self._close.pressed, lambda: self._shell.pop())

    def open(self, shell: Main) -> None:
        self._shell, self._clerk = shell, Clerk(shell)
        self._clerk.ignore_for(DOUBLE_CLICK_SECONDS)
        self._troops = list(shell.game_as(ShrineGame).content.battle.troops)
        self._last: object = None
        self._considered: HireSquad | HireEscort = HireSquad(self._troops[0])
        self._present()

    def default_focus(self) -> Control:
        """When the last of a list is dismissed, the focus goes to the one before."""
        state = self._shell.game_as(ShrineGame).state
        if isinstance(self._last, DismissSquad) and state.squads:
            return self._rows.shown[len(state.squads) - 1].dismiss
        if isinstance(self._last, DismissEscort) and state.escorts:
            return self._slots.shown[len(state.escorts) - 1]
        return next((card.squad for card in self._cards.shown if card.squad.is_visible_in_tree()), self._close)

    def applied(self, action: object, events: Sequence[object]) -> None:
        self._last = action
        self._present()
        state = self._shell.game_as(ShrineGame).state
        match action:
            case HireSquad():
                punch(self._rows.shown[len(state.squads) - 1].picture, 1.6)
            case HireEscort():
                punch(self._slots.shown[len(state.escorts) - 1].picture, 1.6)
            case RefitSquad(squad=index):
                punch(self._rows.shown[index].picture, 1.6)
            case DismissSquad() | DismissEscort():
                pass
            case _:
                return
        play("shrine.remove" if isinstance(action, DismissSquad | DismissEscort) else "shrine.place")
        punch(self._spirit, 1.12)

    def _wire_card(self, index: int, card: TroopCard) -> None:
        self._wire_hiring(card.squad, lambda: HireSquad(self._troops[index]))
        self._wire_hiring(card.escort, lambda: HireEscort(self._troops[index]))

    def _wire_hiring(self, button: Button, hiring: Callable[[], HireSquad | HireEscort]) -> None:
        on(button.pressed, lambda: self._clerk.send(hiring()))
        for signal in (button.focus_entered, button.mouse_entered):
            on(signal, lambda: self._explain(hiring()))

    def _explain(self, hiring: HireSquad | HireEscort) -> None:
        """In a line of its own, since a tooltip would cover the cards being compared."""
        self._considered, game = hiring, self._shell.game_as(ShrineGame)
        escorts = game.content.battle.escorts
        squad = text("A squad is {count} soldiers who hold a post.", count=SQUAD_SIZE)
        escort = text(
            "An escort is one soldier who follows the maiden, with {health}% health and {damage}% damage.",
            health=escorts.health_percent,
            damage=escorts.damage_percent,
        )
        self._help.set_text(squad if isinstance(hiring, HireSquad) else escort)
        self._refusal.set_text(game.refusal(hiring) or "")

    def _wire_row(self, index: int, row: SquadRow) -> None:
        row.on_order = lambda order: self._clerk.send(order)
        on(row.post.pressed, lambda: self._post(index))

    def _wire_slot(self, index: int, slot: EscortSlot) -> None:
        on(slot.pressed, lambda: self._clerk.send(DismissEscort(index)))

    def _post(self, index: int) -> None:
        shell = self._shell
        if shell.screens.base is not None and not shell.watching and self._clerk.accepts(("post", index)):
            shell.screens.pop_all()
            shell.screens.base.call("begin_posting", index)

    def _present(self) -> None:
        game = self._shell.game_as(ShrineGame)
        squads, escorts = game.state.squads, game.state.escorts
        self._explain(self._considered)
        self._spirit.set_text(text("Spirit free: {free} / {cap}", free=game.spirit, cap=game.spirit_cap))
        self._squads.set_text(text("Squads {count} / {most}", count=len(squads), most=MAX_SQUADS))
        self._escorts.set_text(text("Escorts {count} / {most}", count=len(escorts), most=MAX_ESCORTS))
        for card, troop in zip(self._cards.take(len(self._troops)), self._troops, strict=True):
            card.present(game, troop)
        for index, row in enumerate(self._rows.take(MAX_SQUADS)):
            row.present(game, index)
        for index, slot in enumerate(self._slots.take(MAX_ESCORTS)):
            slot.present(game.content, escorts[index] if index < len(escorts) else None)
