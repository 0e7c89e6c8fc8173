"""What a swap could bring. A player can see which vials are still to be drawn, though not in what order."""

from collections.abc import Mapping
from math import comb

from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.bots.search import Search, Trial
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Vial

_TRIALS_PER_VIAL = 9
# A vial this close to those that the round needs is not worth drawing against.
_GOOD_ENOUGH = 0.85


class Prospects:
    """For one state of the beaker."""

    def __init__(self, random: RandomStream, leads: list[Trial]) -> None:
        self._random, self._leads = random, leads
        self.best: dict[Vial, Trial] = {}

    def pile_scores(self, game: LabGame, known: Mapping[Vial, float]) -> list[float]:
        """The best pour of each vial in the draw pile, lowest first."""
        deck, played = game.state.deck, game.state.current_round
        pile = sorted(played.draw_pile or played.discards)
        unseen = list({deck[place]: place for place in pile if deck[place] not in {*known, *self.best}}.values())
        size = len(played.hand)
        for start in range(0, len(unseen), size):
            imagined, drawn = game.copy(), unseen[start : start + size]
            imagined.state.current_round.hand = tuple((drawn * size)[:size])
            search = Search(imagined, self._random, leads=self._leads)
            search.explore(imagined, _TRIALS_PER_VIAL)
            self.best |= {trial.vial: trial for trial in reversed(search.ranked)}
        return sorted(known[deck[place]] if deck[place] in known else self.best[deck[place]].score for place in pile)


def surplus_slots(hand: list[float], pile: list[float], pours_left: int) -> tuple[int, ...]:
    """All but the best, and any that are about as good as the round's remaining pours could have."""
    bar = sorted([*hand, *pile], reverse=True)[:pours_left][-1] * _GOOD_ENOUGH
    best_first = sorted(range(len(hand)), key=lambda slot: -hand[slot])
    kept = {best_first[0], *(slot for slot in best_first[:pours_left] if hand[slot] >= bar)}
    return tuple(slot for slot in range(len(hand)) if slot not in kept)


def expected_best(in_hand: float, pile: list[float], draws: int) -> float:
    """`pile` is sorted, lowest first."""
    if not (draws := min(draws, len(pile))):
        return in_hand
    ways = (comb(weaker, draws - 1) * max(score, in_hand) for weaker, score in enumerate(pile))
    return sum(ways) / comb(len(pile), draws)
