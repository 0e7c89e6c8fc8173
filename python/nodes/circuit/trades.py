"""The trade that each button of the stone market stands for."""

from pour_decisions.circuit.actions import BuyStones, SellStones
from pour_decisions.circuit.content.elements import ELEMENTS
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.circuit.state import Phase

LOTS = (1, 5, 10, None)
"""How many stones one press trades. None is as many as can be."""


def purchase(game: CircuitGame, index: int, lot: int | None) -> BuyStones:
    """At least one, so that the rules can say why not."""
    most = game.state.player.magic // game.prices[index]
    return BuyStones(ELEMENTS[index], max(min(lot or most, most), 1))


def sale(game: CircuitGame, index: int, lot: int | None) -> SellStones:
    """To pay a debt, no more than it takes."""
    player = game.state.player
    most = player.stones[index]
    if game.phase is Phase.DEBT:
        most = min(most, -((player.magic - game.state.debt) // game.prices[index]))
    return SellStones(ELEMENTS[index], max(min(lot or most, most), 1))
