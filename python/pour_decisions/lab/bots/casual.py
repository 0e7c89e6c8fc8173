"""Stands in for a newcomer: it aims by the free preview alone, and its hand is not quite steady."""

from dataclasses import replace
from functools import cache, partial
from itertools import pairwise

from pour_decisions.lab.actions import Action, Pour, Swap
from pour_decisions.lab.bots.landings import landings_of
from pour_decisions.lab.bots.player import Player, still_needed, swapping_pays
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.pour_run import PourPlan
from pour_decisions.lab.scoring import bare_score
from pour_decisions.sand.record import FamilyRecord, Link, Record

_SPOTS_LOOKED_AT = 48
_SPOTS_COMPARED = 3
_UPRIGHT_PERCENT = 60
_WOBBLE = 2
_WANTED_MARGIN = 1.5
# What it supposes of a pour, since the icons do not say.
_USUAL_CELLS = 24
_USUAL_TICKS = 160


class CasualBot(Player):
    def pour_or_swap(self, game: LabGame) -> Action:
        guess = cache(partial(_guess, game))
        spots = self._spots_that_react(game)[:_SPOTS_LOOKED_AT] or [Pour(0, self.random.choice(game.columns))]
        spots.sort(key=guess, reverse=True)
        played, hand = game.state.current_round, game.hand
        others = tuple(slot for slot in range(len(hand)) if slot != spots[0].slot)
        behind = guess(spots[0]) * played.pours_left < still_needed(game) * _WANTED_MARGIN
        if (behind or swapping_pays(game)) and others and played.swaps_left:
            return Swap(others)
        best_of_each = {vial: max((guess(p) for p in spots if hand[p.slot] == vial), default=0) for vial in hand}
        self.experience.note_turn(played, spots[1:2], best_of_each)
        # It sways the vial a little, and settles where the icons hold steady.
        nearby = (pour for spot in spots[:_SPOTS_COMPARED] for pour in _swayed(game, spot))
        best = max(nearby, key=lambda pour: sum(map(guess, _swayed(game, pour))))
        return _shifted(game, best, self.random.between(-_WOBBLE, _WOBBLE))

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


def _shifted(game: LabGame, pour: Pour, cells: int) -> Pour:
    return replace(pour, x=min(max(pour.x + cells, game.columns[0]), game.columns[-1]))


def _swayed(game: LabGame, pour: Pour) -> list[Pour]:
    return [_shifted(game, pour, cells) for cells in (0, -_WOBBLE, _WOBBLE)]


def _guess(game: LabGame, pour: Pour) -> float:
    """What a player would expect from the preview's icons, their places, and the text on the catalysts."""
    icons = [FamilyRecord(seen.family, _USUAL_CELLS, 0, seen.x, seen.y) for seen in game.forecast_record(pour).families]
    names = tuple(icon.family for icon in icons)
    chain = names[: len(names) * 2 // 3 + 1]
    links = tuple(Link(cause, effect, 0, 0, 0, 0, 0) for cause, effect in pairwise(names))
    moment = PourPlan(game.content, game.state, pour.slot, pour.x, pour.angle).moment
    moment.record = Record(
        _USUAL_TICKS, True, dict.fromkeys(names, _USUAL_CELLS), tuple(icons), links, len(chain), chain, {}
    )
    return bare_score(moment)
