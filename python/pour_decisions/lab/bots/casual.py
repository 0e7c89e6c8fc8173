"""Stands in for a newcomer: it aims by the free preview alone, and its hand is not quite steady."""

from collections import Counter
from dataclasses import replace

from pour_decisions.content.references import measures_in
from pour_decisions.lab.actions import Action, Pour, Swap
from pour_decisions.lab.bots.landings import landings_of
from pour_decisions.lab.bots.player import Player, swapping_pays
from pour_decisions.lab.game import LabGame

_SPOTS_LOOKED_AT = 48
_UPRIGHT_PERCENT = 60
_DISLIKE_OF_TILT = 0.01
_WOBBLE = 2
_PROMISING_FAMILIES = 3
_RUNNERS_UP = 1


class CasualBot(Player):
    def pour_or_swap(self, game: LabGame) -> Action:
        spots = self._spots_that_react(game)[:_SPOTS_LOOKED_AT] or [Pour(0, self.random.choice(game.columns))]
        forecasts = {pour: game.forecast(pour) for pour in spots}
        wanted = _liking_for_icons(game)
        appeal = {
            pour: sum(map(wanted.__getitem__, icons)) - abs(pour.angle) * _DISLIKE_OF_TILT
            for pour, icons in forecasts.items()
        }
        best, *rest = sorted(spots, key=appeal.__getitem__, reverse=True)
        played, hand = game.state.current_round, game.hand
        others = tuple(slot for slot in range(len(hand)) if slot != best.slot)
        swaps_to_spare = played.swaps_left >= played.pours_left - 1
        dull = len(forecasts[best]) < _PROMISING_FAMILIES + swaps_to_spare
        if (dull or swapping_pays(game)) and others and played.swaps_left:
            return Swap(others)
        best_of_each = {
            vial: max((appeal[pour] for pour in spots if hand[pour.slot] == vial), default=0) for vial in hand
        }
        self.experience.note_turn(played, rest[:_RUNNERS_UP], best_of_each)
        x = best.x + self.random.between(-_WOBBLE, _WOBBLE)
        return replace(best, x=min(max(x, game.columns[0]), game.columns[-1]))

    def _spots_that_react(self, game: LabGame) -> list[Pour]:
        """Pours whose arc ends on something that the vial reacts with, one for each vial and target."""
        chemistry, hand, landings = game.chemistry, game.hand, landings_of(game)
        spots = []
        for vial in dict.fromkeys(hand):
            partners = chemistry.partners_of(vial.material)
            for material, places in landings.patches:
                if chemistry.materials[material].id in partners:
                    aims = [landings.aims[place] for place in places]
                    upright = self.random.chance(_UPRIGHT_PERCENT) and [aim for aim in aims if not aim[1]]
                    spots.append(Pour(hand.index(vial), *self.random.choice(upright or aims)))
        return self.random.shuffled(spots)


def _liking_for_icons(game: LabGame) -> dict[str, float]:
    """Any icon is good; better if its family pays well, or if a held catalyst names it."""
    effects = (effect for held in game.state.catalysts for effect in game.content.catalysts[held.id].effects)
    named = Counter(name for effect in effects for measure in measures_in(effect) for name in measure.arguments)
    families = game.chemistry.families
    richest = max(family.chips for family in families) or 1
    return {family.id: 1 + (family.chips / richest + named[family.id]) / 2 for family in families}
