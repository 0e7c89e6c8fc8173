"""How a bot deals in stones."""

from dataclasses import dataclass

from pour_decisions.circuit.actions import Action, BuyStones, Pass, SellStones
from pour_decisions.circuit.bots.appraisal import Appraisal
from pour_decisions.circuit.content.elements import ELEMENTS, OPPOSED
from pour_decisions.circuit.content.rules import MAX_LEVEL


@dataclass(frozen=True)
class Appetite:
    purse: int
    """The magic that it leaves the shop with, for creatures and levels. Stones are bought or sold to reach it."""
    purse_growth: int = 0
    """Added each round, as levels grow dearer and prices have less far to go."""
    plans: bool = False
    """It counts on the creatures still in its deck, and moves its stones to the element with most room to rise."""


SAVING = Appetite(purse=800)
SPECULATION = Appetite(purse=200, purse_growth=20, plans=True)

_DECK_WEIGHT = 0.2
_LEVELS_EXPECTED = 0.4
_WORTH_MOVING = 1.5


def trade(appraisal: Appraisal, appetite: Appetite) -> Action:
    """One trade, or leaving. No trade undoes another, so a visit ends."""
    player, prices = appraisal.player, appraisal.game.prices
    outlooks = [rise / price for rise, price in zip(_rises(appraisal, appetite), prices, strict=True)]
    order = sorted(range(len(ELEMENTS)), key=outlooks.__getitem__)
    best, spare = order[-1], player.magic - appetite.purse - appetite.purse_growth * appraisal.state.round
    for index in (index for index in order if player.stones[index]):
        held = player.stones[index]
        if outlooks[index] <= 0 or (appetite.plans and outlooks[index] * _WORTH_MOVING < outlooks[best]):
            return SellStones(ELEMENTS[index], held)
        if -spare >= prices[index]:
            return SellStones(ELEMENTS[index], min(-spare // prices[index], held))
    if outlooks[best] > 0 and spare >= prices[best]:
        return BuyStones(ELEMENTS[best], spare // prices[best])
    return Pass()


def _rises(appraisal: Appraisal, appetite: Appetite) -> list[float]:
    """How far each price may go: by its own creatures still to be placed, and by levels that anyone may yet buy."""
    content, player, rules = appraisal.content, appraisal.player, appraisal.content.rules.stones
    pull = dict.fromkeys((*ELEMENTS, "neutral"), 0.0)
    lands = appraisal.state.lands.values()
    room = 0.3 + 0.7 * sum(land.owner is None for land in lands) / len(lands)
    for cards, weight in ((player.hand, 1), (player.deck, _DECK_WEIGHT * appetite.plans)):
        for card in cards:
            if creature := content.creatures.get(card):
                pull[creature.element] += (rules.per_creature + rules.per_level) * weight * room
    for land in lands:
        if land.creature and (appetite.plans or land.owner == appraisal.seat):
            pull[content.creatures[land.creature].element] += (
                rules.per_level * (MAX_LEVEL - land.level) * _LEVELS_EXPECTED
            )
    return [pull[element] - pull[OPPOSED[element]] * rules.opposed_percent / 100 for element in ELEMENTS]
