"""Finds a good pour among thousands in under a hundred trials: a look at likely patches, then a climb."""

from bisect import insort
from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.actions import Pour
from pour_decisions.lab.bots.landings import Aim, landings_of
from pour_decisions.lab.bots.promise import promising_patches
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.rulebook import rules_now
from pour_decisions.lab.state import Vial

_LOOKS_FOR_EVERY_VIAL = 4
_WIDEST_FRONT = 10
_NARROWEST_FRONT = 2
_SHIFTS = (-3, -2, -1, 1, 2, 3)
_REACH = 4
_SHIFT_PERCENT = 55
_OTHER_VIAL_PERCENT = 15
_DRAWS_PER_TRIAL = 10


class Trial(NamedTuple):
    score: float
    vial: Vial
    aim: Aim

    def pour(self, game: LabGame) -> Pour:
        return Pour(game.hand.index(self.vial), *self.aim)


def _best_first(trial: Trial) -> float:
    return -trial.score


class Search:
    """For one state of the beaker. It outlasts a swap, so no vial needs a second look, even one that comes back.

    It starts from `leads`, the good pours of the turn before, and stops as soon as it finds a score of `enough`.
    """

    def __init__(self, game: LabGame, random: RandomStream, enough: float = inf, leads: Iterable[Trial] = ()) -> None:
        self._landings = landings_of(game)
        self._random = random
        self._enough = enough
        self._leads = list(leads)
        self._tried: set[tuple[Vial, Aim]] = set()
        self._unseen: dict[Vial, Iterator[list[int]]] = {}
        self._set_aside: list[Trial] = []
        self._slots: dict[Vial, int] = {}
        self.ranked: list[Trial] = []
        """What was tried with the vials now in hand, best first."""
        self.best_of_each: dict[Vial, float] = {}

    @property
    def satisfied(self) -> bool:
        return bool(self.ranked) and self.ranked[0].score >= self._enough

    def follow(self, leads: Iterable[Trial]) -> None:
        """More leads, for vials that a swap may bring."""
        self._leads += [lead for lead in leads if lead not in self._leads]

    def explore(self, game: LabGame, trials_per_vial: int) -> Trial:
        """Tries each vial that is new to the search on a few patches, and the more promising ones on more."""
        self._slots = {vial: slot for slot, vial in reversed(list(enumerate(game.hand)))}
        known = sorted([*self.ranked, *self._set_aside], key=_best_first)
        self.ranked = [trial for trial in known if trial.vial in self._slots]
        self._set_aside = [trial for trial in known if trial.vial not in self._slots]
        self.best_of_each = dict.fromkeys(game.hand, 0.0) | {trial.vial: trial.score for trial in self.ranked[::-1]}
        fresh = [vial for vial in self.best_of_each if all(trial.vial != vial for trial in self.ranked)]
        tables = rules_now(game.content, game.state).bench.tables
        for vial in fresh:
            self._unseen[vial] = promising_patches(self._landings, tables, vial.material, self._random)
        leads = [lead for lead in self._leads if lead.vial in fresh and lead.aim[1] in game.angles]
        for lead in leads:
            if not self.satisfied:
                self._try(game, lead.vial, lead.aim)
        even = fresh * max(min(trials_per_vial, _LOOKS_FOR_EVERY_VIAL), 1)
        for vial in even:
            self._look(game, vial)
        return self.widen(game, trials_per_vial * len(fresh) - len(even) - len(leads))

    def widen(self, game: LabGame, trials: int) -> Trial:
        """Looks at further patches, giving a vial more of them the better it has done."""
        for _ in range(trials):
            if self.satisfied:
                break
            self._look(game, self._hopeful_vial())
        return self.ranked[0]

    def climb(self, game: LabGame, trials: int) -> Trial:
        """Varies the best pours so far, drawing on fewer of them as the trials run out."""
        goal = len(self._tried) + trials
        for _ in range(trials * _DRAWS_PER_TRIAL):
            left = goal - len(self._tried)
            if left <= 0 or self.satisfied:
                break
            front = min(max(_WIDEST_FRONT * left // trials, _NARROWEST_FRONT), len(self.ranked))
            parent = self.ranked[self._random.below(front) * self._random.below(front + 1) // front]
            self._try(game, *self._vary(game, parent))
        return self.ranked[0]

    def distinct(self, count: int) -> list[Trial]:
        """The best pours that differ in their vial or in where they land."""
        found: dict[object, Trial] = {}
        for trial in self.ranked:
            if len(found) == count:
                break
            found.setdefault((trial.vial, self._landings.district(trial.aim)), trial)
        return list(found.values())

    def _look(self, game: LabGame, vial: Vial) -> None:
        if self.satisfied:
            return
        if patch := next(self._unseen[vial], None):
            self._try(game, vial, self._landings.aims[self._random.choice(patch)])

    def _hopeful_vial(self) -> Vial:
        """The better a vial has done, the likelier."""
        best = self.ranked[0].score or 1
        weights = [1 + int(100 * (score / best) ** 2) for score in self.best_of_each.values()]
        return self._random.weighted(list(self.best_of_each), weights)

    def _vary(self, game: LabGame, parent: Trial) -> tuple[Vial, Aim]:
        random, (x, angle) = self._random, parent.aim
        if random.chance(_SHIFT_PERCENT):
            columns = game.columns
            return parent.vial, (min(max(x + random.choice(_SHIFTS), columns[0]), columns[-1]), angle)
        if random.chance(_OTHER_VIAL_PERCENT):
            return self._hopeful_vial(), parent.aim
        near = self._landings.near(parent.aim, _REACH)
        return parent.vial, self._landings.aims[near.item(random.below(len(near)))]

    def _try(self, game: LabGame, vial: Vial, aim: Aim) -> None:
        if (vial, aim) not in self._tried:
            self._tried.add((vial, aim))
            score = game.would_score(Pour(self._slots[vial], *aim))
            insort(self.ranked, Trial(score, vial, aim), key=_best_first)
            self.best_of_each[vial] = max(self.best_of_each[vial], score)
