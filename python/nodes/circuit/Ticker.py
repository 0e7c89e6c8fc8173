"""The four stones' values, always in view. Pressing it opens their history."""

from py4godot.classes import gdclass
from py4godot.classes.Button import Button
from py4godot.classes.Control import Control
from py4godot.classes.Label import Label
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit.pacing import Counter
from nodes.circuit.painting import show_glyph, show_trend
from nodes.circuit_menus import looks
from nodes.support.cards import Explained, Lift
from nodes.support.engine import child, children, descendants
from nodes.support.faces import Tip
from nodes.support.motion import punch
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.content.text import text


@gdclass
class Ticker(Button):
    def _ready(self) -> None:
        self._lift = Lift(self, 2)
        self._explained = Explained(self)
        self._explained.tip = Tip(text("The value of stones"), body=text("Press to see their history."))
        columns = children(child(self, "Columns", Control), Control)
        self.icons = [descendants(column, TextureRect)[0] for column in columns]
        labels = [descendants(column, Label) for column in columns]
        self._values, self._trends = [Counter(value) for value, _ in labels], [trend for _, trend in labels]
        for picture, element in zip(self.icons, ELEMENTS, strict=True):
            show_glyph(picture, looks.stone_glyph(element))

    def present(self, game: CircuitGame, at_once: bool = False) -> None:
        history = game.state.price_history
        for index, (counter, price) in enumerate(zip(self._values, history[-1].prices, strict=True)):
            if at_once:
                counter.set(price)
            elif price == counter.value:
                continue
            else:
                counter.value = price
                punch(self.icons[index], 1.5)
            show_trend(self._trends[index], history, index)

    def tick(self, seconds: float) -> None:
        for counter in self._values:
            counter.tick(seconds)
