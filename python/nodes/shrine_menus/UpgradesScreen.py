"""Spends points on permanent upgrades."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label

from nodes.shrine_menus.clerk import Clerk
from nodes.shrine_menus.starting import offer_run, shrine_keeper
from nodes.sound.cues import play
from nodes.support.cards import Pool
from nodes.support.engine import child, child_script, on
from nodes.support.motion import punch
from pour_decisions.career.record import Career
from pour_decisions.core.seeds import fresh_seed

if TYPE_CHECKING:
    from nodes.main.Main import Main
    from nodes.shrine_menus.Landscape import Landscape
    from nodes.shrine_menus.UpgradeCard import UpgradeCard


@gdclass
class UpgradesScreen(Control):
    def _ready(self) -> None:
        self._landscape: Landscape = child_script(self, "Landscape")
        self._cards: Pool[UpgradeCard] = Pool("shrine_menus/upgrade_card", child(self, "Cards", Control), 0, self._wire)
        self._points = child(self, "Points", Label)
        self._new_run, self._refund_all = child(self, "NewRun", Button), child(self, "RefundAll", Button)
        self._last: UpgradeCard | None = None
        on(self._new_run.pressed, lambda: offer_run(self._shell, fresh_seed()))
        on(self._refund_all.pressed, lambda: self._change(self._keeper.refunding))
        on(child(self, "Back", Button).pressed, lambda: self._shell.go("shrine"))

    def open(self, shell: Main) -> None:
        self._shell, self._keeper, self._clerk = shell, shrine_keeper(shell), Clerk(shell)
        self._upgrades = list(self._keeper.content.upgrades)
        self._last = None
        self._landscape.night(dimming=0.5)
        self._present()

    def default_focus(self) -> Control:
        if self._last is not None:
            return self._last.buy
        return next((card.buy for card in self._cards.shown if not card.buy.is_disabled()), self._new_run)

    def _wire(self, index: int, card: UpgradeCard) -> None:
        on(card.buy.pressed, lambda: self._buy(card, self._upgrades[index]))
        on(card.refund.pressed, lambda: self._refund(card, self._upgrades[index]))

    def _buy(self, card: UpgradeCard, upgrade: str) -> None:
        if not self._shell.busy and self._clerk.accepts(("buy", upgrade)):
            self._change(lambda career: self._keeper.buying(career, upgrade))
            punch(card.picture, 1.4, 0.15)
            play("shrine.upgrade")

    def _refund(self, card: UpgradeCard, upgrade: str) -> None:
        if self._clerk.accepts(("refund", upgrade)):
            self._last = card
            self._change(lambda career: self._keeper.refunding(career, upgrade))
            play("coin")

    def _change(self, change: Callable[[Career], Career]) -> None:
        self._shell.player.change_career(self._shell.mode, change)
        self._present()
        punch(self._points)

    def _present(self) -> None:
        keeper, career = self._keeper, self._shell.player.career(self._shell.mode)
        self._points.set_text(f"{keeper.points(career):,}")
        for card, upgrade in zip(self._cards.take(len(self._upgrades)), self._upgrades, strict=True):
            card.present(keeper, career, upgrade)
        self._refund_all.set_disabled(not any(keeper.level(career, upgrade) for upgrade in self._upgrades))
