"""Divides a beaker into upright bays, each furnished from its own few reagents.

A chain then stays short and readable inside a bay, while the beaker as a whole still offers most families.
"""

from dataclasses import dataclass

from pour_decisions.content.drawings import Parts
from pour_decisions.content.layouts import WIDTH, Bays, Beaker, Drawn
from pour_decisions.core.randomness import RandomStream

_STOCKED_WEIGHT = 2


@dataclass(frozen=True)
class Bay:
    left: int
    right: int
    banned: frozenset[str] = frozenset()

    def recipes(self, drawn: Drawn) -> list[Parts]:
        """The drawing's variants that can be made here, with each part's choices narrowed to the palette."""
        narrowed = (
            {symbol: [name for name in names if name not in self.banned] for symbol, names in recipe.items()}
            for recipe in drawn.recipes
        )
        return [recipe for recipe in narrowed if all(recipe.values())]


def deal_bays(rules: Bays, beaker: Beaker, ante: int, random: RandomStream) -> list[Bay]:
    """Different palettes from left to right, each widened by the ante's extra reagents."""
    if not rules.palettes:
        return [Bay(0, WIDTH)]
    reagents = sorted({name for palette in rules.palettes for name in palette})
    extras = rules.extras[min(ante, len(rules.extras)) - 1]
    undealt = list(rules.palettes)
    bays = []
    for index in range(rules.count):
        weights = [1 + _STOCKED_WEIGHT * len(set(palette).intersection(beaker.stocks)) for palette in undealt]
        palette = random.weighted(undealt, weights)
        undealt.remove(palette)
        banned = random.shuffled(name for name in reagents if name not in palette)[extras:]
        bays.append(Bay(WIDTH * index // rules.count, WIDTH * (index + 1) // rules.count, frozenset(banned)))
    return bays
