"""One line for each kind of decision, shown the first few times that it comes up in a player's first game."""

from collections import Counter

from pour_decisions.circuit.content.rules import Rules
from pour_decisions.content.text import phrase, text

_GOAL = phrase("To win, reach a checkpoint with {goal} in magic, lands and stones together.")
_LOOK = phrase("Point at any tile, card or player to read about it.")
_HINTS = {
    "roll": (_GOAL, _LOOK),
    "spell": (_GOAL, phrase("You may cast one spell before you roll. Pick a bright card to cast it."), _LOOK),
    "branch": (phrase("The numbered tiles are where each way would end."),),
    "summon": (
        phrase("Rivals pay a toll when they stop on your land. Pick a creature from your hand."),
        phrase("A creature on its own element has more HP."),
        phrase("Hold several lands of one element, and their tolls and worth multiply."),
    ),
    "level": (phrase("You may level up a land of yours that you crossed this turn."),),
    "levels": (phrase("Magic spent on levels still counts towards your total."),),
    "invade": (
        phrase("Point at a creature to see its chances. If you take the land, you pay no toll."),
        phrase("If the defender survives, the toll is still due."),
    ),
    "item": (phrase("An item lasts for one battle. Both are revealed before the pour."),),
    "pour": (phrase("The tag on the arc names the reaction."), phrase("Each kind of reaction adds more.")),
    "card_buy": (phrase("It joins your hand. Playing it later still costs its full price."),),
    "card_give": (phrase("You get a random card of that kind, if your deck still has one."),),
    "magic_stone": (phrase("A stone rises with the creatures of its element. Buy first, then summon."),),
    "magic": (phrase("These spells are not yours to keep."),),
    "base": (phrase("Pick a creature, and then its land."),),
    "debt": (phrase("Stones go first, then lands. A sold land loses its creature and its levels."),),
}


class Hints:
    def __init__(self, rules: Rules, wanted: bool) -> None:
        self._goal, self._wanted = f"{rules.goal:,}", wanted
        self._learnt: Counter[str] = Counter()

    def about(self, topic: str) -> str:
        key = self._next(topic)
        return text(key, goal=self._goal) if key else ""

    def answered(self, topic: str) -> None:
        self._learnt[self._next(topic)] += 1

    def _next(self, topic: str) -> str:
        return next((key for key in _HINTS.get(topic, ()) if self._wanted and not self._learnt[key]), "")
