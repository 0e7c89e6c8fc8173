"""One kind of stone in the market."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.describe import stone_tip
from nodes.circuit.painting import show_glyph, show_trend
from nodes.circuit_menus import looks
from nodes.support.cards import Explained
from nodes.support.engine import child, colour
from pour_decisions.circuit.actions import BuyStones, SellStones
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import Phase
from pour_decisions.content.text import text


@gdclass
class StoneCounter(Control):
    def _ready(self) -> None:
        self.buy, self.sell = child(self, "Buy", Button), child(self, "Sell", Button)
        self.icon = child(self, "Icon", TextureRect)
        self._name, self._value, self._trend, self._held = (
            child(self, name, Label) for name in ("Name", "Value", "Trend", "Held")
        )
        self._explained = Explained(child(self, "Facts", Control))

    def present(self, game: CircuitGame, index: int, seat: int) -> None:
        element, price, held = ELEMENTS[index], game.prices[index], game.state.players[seat].stones[index]
        show_glyph(self.icon, looks.stone_glyph(element))
        self._name.set_text(looks.element_name(element))
        self._name.set_self_modulate(colour(looks.stone_glyph(element).colour))
        self._value.set_text(str(price))
        show_trend(self._trend, game.state.price_history, index)
        self._held.set_text(text("Held {count}, worth {worth}", count=held, worth=f"{held * price:,}"))
        self._explained.tip = stone_tip(game, index)

    def close_trade(self) -> None:
        self.buy.set_visible(False)
        self.sell.set_visible(False)

    def offer(self, game: CircuitGame, purchase: BuyStones, sale: SellStones) -> None:
        """A refused trade is faded, not disabled: it keeps the focus, and pressing it gives the reason."""
        self.buy.set_text(text("Buy {count}", count=purchase.count))
        self.sell.set_text(text("Sell {count}", count=sale.count))
        self.buy.set_visible(game.phase is not Phase.DEBT)
        self.sell.set_visible(True)
        for button, trade in ((self.buy, purchase), (self.sell, sale)):
            button.set_self_modulate(colour("#ffffff", 0.4 if game.refusal(trade) else 1.0))
