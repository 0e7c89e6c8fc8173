"""A player's place, and what their total magic is made of."""

from py4godot.classes import gdclass
from py4godot.classes.Label import Label
from py4godot.classes.PanelContainer import PanelContainer
from py4godot.classes.TextureRect import TextureRect

from nodes.circuit_menus.describe import deck_name, seat_name
from nodes.circuit_menus.looks import seat_glyph
from nodes.support import palette
from nodes.support.engine import child, colour
from nodes.support.glyphs import paint_glyph
from pour_decisions.circuit.game import CircuitGame


@gdclass
class ResultRow(PanelContainer):
    def _ready(self) -> None:
        self._emblem = child(self, "Emblem", TextureRect)
        self._words = [child(self, name, Label) for name in ("Place", "Player", "DeckName")]
        self._figures = [child(self, name, Label) for name in ("Hand", "Lands", "Stones", "Total")]

    def present(self, game: CircuitGame, seat: int, place: int, own_deck: str | None) -> None:
        player, wealth = game.state.players[seat], game.wealth(seat)
        self._amounts = (*wealth, wealth.total)
        paint_glyph(self._emblem, seat_glyph(seat))
        words = (str(place), seat_name(player.controller, seat), own_deck or deck_name(player.deck_id))
        for label, shown in zip(self._words, words, strict=True):
            label.set_text(shown)
        self._figures[-1].add_theme_color_override("font_color", colour(palette.MONEY if place == 1 else palette.TEXT))
        self.count_to(0.0)

    def count_to(self, share: float) -> None:
        for label, amount in zip(self._figures, self._amounts, strict=True):
            label.set_text(f"{round(amount * share):,}")
