"""An event in a line, for the log. It never names a card that only its owner has seen."""

from nodes.circuit.describe import CARDS, DIE, LEVEL, card_name, land_name, seat_name, stone_name
from nodes.circuit_menus import looks
from nodes.support.faces import Glyph
from pour_decisions.circuit import events
from pour_decisions.circuit.combat import Outcome
from pour_decisions.circuit.game import CircuitGame
from pour_decisions.content.text import phrase, text

Line = tuple[Glyph, str]

_OUTCOMES = {
    Outcome.CONQUERED: phrase("The invader takes the land"),
    Outcome.HELD: phrase("The defender holds, and the invader retreats"),
    Outcome.REPELLED: phrase("The defender destroys the invader"),
    Outcome.BOTH_FELL: phrase("Both fall, and the land is vacant"),
}
_NONE_LEFT = {
    "creature": phrase("{name} has no creature left in the deck"),
    "item": phrase("{name} has no item left in the deck"),
    "spell": phrase("{name} has no spell left in the deck"),
}
_CARD_GAINS = {
    "bought": phrase("{name} buys {card}"),
    "given": phrase("{name} takes a card from the deck"),
    "returned": phrase("{card} returns to the hand of {name}"),
}
_LAND_CHANGES = {
    "summoned": phrase("{name} summons {card}"),
    "level": phrase("The land of {card} is now level {level}"),
    "element": phrase("{card} now stands on {land}"),
    "wounded": phrase("{card} is wounded"),
    "strengthened": phrase("{card} grows stronger"),
    "destroyed": phrase("{card} is destroyed"),
    "sold": phrase("{name} sells the land of {card}"),
}


def outcome_text(outcome: Outcome) -> str:
    return text(_OUTCOMES[outcome])


def narrate(game: CircuitGame, event: object) -> Line | None:
    match event:
        case events.LandChanged():
            return _land_change(game, event)
        case events.AbilityUsed():
            return LEVEL, text("{card} uses its ability", card=card_name(event.card))
        case events.BattleBegan():
            name, card = seat_name(game, event.invader.seat), card_name(event.invader.creature)
            return looks.STRENGTH, text("{name} invades with {card}", name=name, card=card)
        case events.Poured():
            return Glyph("ui/pour"), text("The pour adds {amount} to the strike", amount=event.bonus.strike)
        case events.BattleEnded():
            return looks.STRENGTH, outcome_text(event.outcome)
        case events.GameEnded():
            return looks.seat_glyph(event.winner), text("{name} wins!", name=seat_name(game, event.winner))
        case events.Reshuffled():
            return CARDS, text("{name} reshuffles the discards", name=seat_name(game, event.seat))
        case events.Rolled():
            return DIE, text("{name} rolls {number}", name=seat_name(game, event.seat), number=sum(event.dice))
    seat = getattr(event, "seat", None)
    words = "" if seat is None else _deed(game, event, seat_name(game, seat))
    return (looks.seat_glyph(seat), words) if seat is not None and words else None


def _deed(game: CircuitGame, event: object, name: str) -> str:
    match event:
        case events.CardGained() if event.how in _CARD_GAINS:
            return text(_CARD_GAINS[event.how], name=name, card=card_name(event.card))
        case events.CardPlayed() if event.card in game.content.spells:
            return text("{name} casts {card}", name=name, card=card_name(event.card))
        case events.CardPlayed() if event.card in game.content.items:
            return text("{name} uses {card}", name=name, card=card_name(event.card))
        case events.CardDiscarded():
            return text("{name} discards {card}", name=name, card=card_name(event.card))
        case events.NoCardFound():
            return text(_NONE_LEFT[event.kind], name=name)
        case events.CheckpointReached():
            return text("{name} earns {amount} at a checkpoint", name=name, amount=event.pay)
        case events.LapCompleted():
            return text("{name} earns {amount} for a lap", name=name, amount=event.pay)
        case events.MagicChanged() if event.reason in ("effect", "ambush", "plunder"):
            words = phrase("{name} gains {amount} magic" if event.amount > 0 else "{name} loses {amount} magic")
            return text(words, name=name, amount=f"{abs(event.amount):,}")
        case events.StonesChanged():
            if event.reason == "effect":
                words = phrase("{name} gains {stone} ×{count}" if event.amount > 0 else "{name} loses {stone} ×{count}")
            else:
                words = phrase("{name} buys {stone} ×{count}" if event.amount > 0 else "{name} sells {stone} ×{count}")
            return text(words, name=name, stone=stone_name(event.element), count=abs(event.amount))
        case events.TollDue() if event.waived:
            return text("{name} is let off a toll of {amount}", name=name, amount=f"{event.amount:,}")
        case events.TollPaid():
            owner, amount = seat_name(game, event.owner), f"{event.amount:,}"
            return text("{name} pays {owner} a toll of {amount}", name=name, owner=owner, amount=amount)
        case events.Restarted():
            return text("{name} is ruined, and starts again", name=name)
    return ""


def _land_change(game: CircuitGame, event: events.LandChanged) -> Line | None:
    held = event.before if event.after.owner is None else event.after
    if event.reason not in _LAND_CHANGES or held.owner is None or held.creature is None:
        return None
    values = {"name": seat_name(game, held.owner), "card": card_name(held.creature), "land": land_name(held.element)}
    return looks.seat_glyph(held.owner), text(_LAND_CHANGES[event.reason], level=event.after.level, **values)
