"""The stone market: each stone's history, value and holdings, and buttons to buy and sell."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control

from nodes.circuit import trades
from nodes.support.engine import child, child_script, children, on, script_of
from pour_decisions.circuit.actions import Action
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import Phase

if TYPE_CHECKING:
    from nodes.circuit.PriceChart import PriceChart
    from nodes.circuit.StoneCounter import StoneCounter


@gdclass
class Market(Control):
    def _ready(self) -> None:
        self.on_trade: Callable[[Action], None] = lambda action: None
        self._chart: PriceChart = child_script(self, "Chart")
        self.counters: list[StoneCounter] = [script_of(c) for c in children(child(self, "Counters", Control), Control)]
        self._lot_row = child(self, "Lots", Control)
        self.lots = children(self._lot_row, Button)
        self._lot: int | None = None
        for button, lot in zip(self.lots, trades.LOTS, strict=True):
            on(button.pressed, partial(self._choose_lot, lot))
        for index, counter in enumerate(self.counters):
            on(counter.buy.pressed, partial(self._trade, trades.purchase, index))
            on(counter.sell.pressed, partial(self._trade, trades.sale, index))

    @property
    def buttons(self) -> list[Button]:
        return [*(button for counter in self.counters for button in (counter.buy, counter.sell)), *self.lots]

    def present(self, game: CircuitGame, seat: int, trading: bool) -> None:
        if trading and game.phase is Phase.DEBT and not self.is_visible():
            self._lot = None
        elif not self.is_visible():
            self._lot = trades.LOTS[0]
        self._game, self._seat, self._trading = game, seat, trading
        self._chart.present(game.state.price_history, game.state.round)
        self._lot_row.set_visible(trading)
        self._show_counters()

    def _show_counters(self) -> None:
        for button, lot in zip(self.lots, trades.LOTS, strict=True):
            button.set_pressed_no_signal(lot == self._lot)
        for index, counter in enumerate(self.counters):
            counter.present(self._game, index, self._seat)
            if self._trading:
                game, lot = self._game, self._lot
                counter.offer(game, trades.purchase(game, index, lot), trades.sale(game, index, lot))
            else:
                counter.close_trade()

    def _choose_lot(self, lot: int | None) -> None:
        self._lot = lot
        self._show_counters()

    def _trade(self, trade: Callable[[CircuitGame, int, int | None], Action], index: int) -> None:
        self.on_trade(trade(self._game, index, self._lot))
