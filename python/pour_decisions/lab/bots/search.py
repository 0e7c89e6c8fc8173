"""Finds a good pour among thousands by trying about a hundred: a look at each patch, then a climb from the best."""

from typing import NamedTuple

from pour_decisions.core.randomness import RandomStream
from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Pour
from pour_decisions.lab.bots.landings import Aim, Landings
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Vial

# A patch that the vial does not react with still gets a look now and then: it may spill, or a catalyst may help.
_INERT_HANDICAP = 10
_WIDEST_FRONT = 10
_NARROWEST_FRONT = 2
_SHIFTS = (-3, -2, -1, 1, 2, 3)
_REACH = 4
_SHIFT_PERCENT = 35
_OTHER_VIAL_PERCENT = 15
_DRAWS_PER_TRIAL = 10


class Trial(NamedTuple):
    score: Score
    vial: Vial
    aim: Aim

    def pour(self, game: LabGame) -> Pour:
        return Pour(game.hand.index(self.vial), *self.aim)


class Search:
    """For one state of the beaker. It outlasts a swap, so the vials that stayed need no second look.

    It stops as soon as it finds a score of `enough`.
    """

    def __init__(self, game: LabGame, random: RandomStream, enough: Score | None = None) -> None:
        self._landings = Landings(game)
        self._random = random
        self._enough = enough
        self._scores: dict[tuple[Vial, Aim], Score] = {}
        self._ranked: list[Trial] = []
        self._explored: set[Vial] = set()

    def ranked(self, game: LabGame) -> list[Trial]:
        """What was tried with the vials now in hand, best first."""
        hand = set(game.hand)
        self._ranked.sort(key=lambda trial: trial.score.sort_key, reverse=True)
        return [trial for trial in self._ranked if trial.vial in hand]

    def explore(self, game: LabGame, trials_per_vial: int) -> Trial:
        """Tries each vial that is new to the search on a sample of patches."""
        chemistry, random = game.chemistry, self._random
        fresh = [vial for vial in dict.fromkeys(game.hand) if vial not in self._explored]
        self._explored.update(fresh)
        firsts, others = [], []
        for vial in fresh:
            names = {r.b if r.a == vial.material else r.a for r in chemistry.reactions_of(vial.material)}
            partners = {chemistry.material_index[name] for name in names}
            looks = [
                (random.below(1000) * (1 if material in partners else _INERT_HANDICAP), vial, aims)
                for material, aims in self._landings.patches
            ]
            looks.sort(key=lambda look: look[0])
            firsts.append(looks[0])
            others += looks[1:]
        others.sort(key=lambda look: look[0])
        for _, vial, aims in [*firsts, *others][: trials_per_vial * len(fresh)]:
            if self._try(game, vial, random.choice(aims)):
                break
        return self.ranked(game)[0]

    def climb(self, game: LabGame, trials: int) -> Trial:
        """Varies the best pours so far, drawing on fewer of them as the trials run out."""
        goal = len(self._scores) + trials
        ranked = self.ranked(game)
        for _ in range(trials * _DRAWS_PER_TRIAL):
            left = goal - len(self._scores)
            if left <= 0 or self._suffices(ranked[0].score):
                break
            front = min(max(_WIDEST_FRONT * left // trials, _NARROWEST_FRONT), len(ranked))
            parent = ranked[self._random.below(front) * self._random.below(front + 1) // front]
            self._try(game, *self._vary(game, parent))
            if goal - len(self._scores) < left:
                ranked = self.ranked(game)
        return ranked[0]

    def _vary(self, game: LabGame, parent: Trial) -> tuple[Vial, Aim]:
        random, (x, angle) = self._random, parent.aim
        if random.chance(_SHIFT_PERCENT):
            return parent.vial, (min(max(x + random.choice(_SHIFTS), game.columns[0]), game.columns[-1]), angle)
        if random.chance(_OTHER_VIAL_PERCENT):
            return random.choice(game.hand), parent.aim
        return parent.vial, random.choice(self._landings.near(parent.aim, _REACH))

    def _try(self, game: LabGame, vial: Vial, aim: Aim) -> bool:
        """Whether its score is enough."""
        if (vial, aim) not in self._scores:
            score = self._scores[vial, aim] = game.try_pour(Pour(game.hand.index(vial), *aim)).score
            self._ranked.append(Trial(score, vial, aim))
        return self._suffices(self._scores[vial, aim])

    def _suffices(self, score: Score) -> bool:
        return self._enough is not None and score >= self._enough
