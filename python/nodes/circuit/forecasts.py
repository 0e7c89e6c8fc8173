"""What a choice would come to, in a line."""

from nodes.circuit.describe import seat_name
from pour_decisions.circuit.actions import Cast
from pour_decisions.circuit.combat import INVADER, Forecast, Outcome
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.content.text import text


def summon_preview(game: CircuitGame, slot: int, tile: int) -> str:
    health, toll = game.if_summoned(slot, tile)
    return text("Here it would have {hp} HP, and take a toll of {amount}", hp=health, amount=f"{toll:,}")


def spell_preview(game: CircuitGame, cast: Cast) -> str:
    """Totals are public, so trying the spell on a copy gives nothing away."""
    after = game.copy()
    after.apply(cast)
    changes = {seat: after.wealth(seat).total - game.wealth(seat).total for seat in range(len(game.state.players))}
    told = (f"{seat_name(game, seat)} {change:+,}" for seat, change in changes.items() if change or seat == game.seat)
    return text("Totals would change: {changes}", changes=" / ".join(told))


def battle_preview(forecast: Forecast, invading: bool = True) -> str:
    """It knows nothing of the other side's item, and says so."""
    if not invading:
        if forecast.needed is None:
            return text("Items aside, the invader cannot take the land")
        if forecast.needed == 0:
            return text("Items aside, the invader wins without the pour")
        return text("Items aside, the invader needs a pour of +{amount}", amount=forecast.needed)
    if forecast.needed == 0:
        return text("Wins, unless the defender's item stops it")
    if forecast.needed is not None:
        return text("Wins with a pour of +{amount}, unless the defender's item stops it", amount=forecast.needed)
    if forecast.result(forecast.cap).outcome is Outcome.HELD:
        return text("Cannot win as things stand, but survives")
    return text("Cannot win as things stand, and would be destroyed")


def pour_goal(forecast: Forecast) -> str:
    """Once both items are known."""
    if forecast.needed is None:
        best = forecast.result(forecast.cap)
        if not any(blow.side == INVADER and blow.kind == "strike" for blow in best.blows):
            return text("The invader will fall before it strikes")
        return text("Both will fall, at best" if best.outcome is Outcome.BOTH_FELL else "No pour is enough to win")
    if forecast.needed == 0:
        return text("Any pour takes the land")
    return text("+{amount} takes the land", amount=forecast.needed)
