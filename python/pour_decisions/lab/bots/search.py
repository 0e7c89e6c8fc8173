"""Finds a good pour among thousands by trying about a hundred: a look at each patch, then a climb from the best."""

from bisect import insort
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.actions import Pour
from pour_decisions.lab.bots.landings import Aim, landings_of
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Vial

# A patch that the vial does not react with still gets a look now and then: it may spill, or a catalyst may help.
_INERT_HANDICAP = 6
_EVEN_PERCENT = 40
_UPRIGHT_PERCENT = 30
_WIDEST_FRONT = 10
_NARROWEST_FRONT = 2
_SHIFTS = (-3, -2, -1, 1, 2, 3)
_REACH = 4
_SHIFT_PERCENT = 45
_OTHER_VIAL_PERCENT = 15
_DRAWS_PER_TRIAL = 10


class Trial(NamedTuple):
    score: float
    vial: Vial
    aim: Aim

    def pour(self, game: LabGame) -> Pour:
        return Pour(game.hand.index(self.vial), *self.aim)


class Search:
    """For one state of the beaker. It outlasts a swap, so the vials that stayed need no second look.

    It starts from `leads`, the good pours of the turn before, and stops as soon as it finds a score of `enough`.
    """

    def __init__(self, game: LabGame, random: RandomStream, enough: float = inf, leads: Iterable[Trial] = ()) -> None:
        self._landings = landings_of(game)
        self._random = random
        self._enough = enough
        self._leads = list(leads)
        self._tried: set[tuple[Vial, Aim]] = set()
        self._unseen: dict[Vial, list[list[int]]] = {}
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
        self.ranked = [trial for trial in self.ranked if trial.vial in self._slots]
        self.best_of_each = {vial: self.best_of_each.get(vial, 0) for vial in dict.fromkeys(game.hand)}
        self._tried = {(trial.vial, trial.aim) for trial in self.ranked}
        fresh = [vial for vial in self.best_of_each if all(trial.vial != vial for trial in self.ranked)]
        for vial in fresh:
            self._unseen[vial] = self._patches_for(game, vial)
        leads = [lead for lead in self._leads if lead.vial in fresh and lead.aim[1] in game.angles]
        for lead in leads:
            if not self.satisfied:
                self._try(game, lead.vial, lead.aim)
        even = fresh * max(trials_per_vial * _EVEN_PERCENT // 100, 1)
        for vial in even:
            self._look(game, vial)
        return self.widen(game, trials_per_vial * len(fresh) - len(even) - len(leads))

    def widen(self, game: LabGame, trials: int) -> Trial:
        """Looks at further patches, giving a vial more of them the better it has done."""
        for _ in range(trials):
            hopeful = [vial for vial in self.best_of_each if self._unseen[vial]]
            if self.satisfied or not hopeful:
                break
            best = self.ranked[0].score or 1
            weights = [1 + int(100 * self.best_of_each[vial] / best) for vial in hopeful]
            self._look(game, self._random.weighted(hopeful, weights))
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

    def _patches_for(self, game: LabGame, vial: Vial) -> list[list[int]]:
        """The last is the first to be looked at."""
        chemistry = game.chemistry
        partners = {chemistry.material_index[name] for name in chemistry.partners_of(vial.material)}
        looks = [
            (self._random.below(1000) * (1 if material in partners else _INERT_HANDICAP), aims)
            for material, aims in self._landings.patches
        ]
        return [aims for _, aims in sorted(looks, key=lambda look: -look[0])]

    def _look(self, game: LabGame, vial: Vial) -> None:
        if self._unseen[vial] and not self.satisfied:
            aims, patch = self._landings.aims, self._unseen[vial].pop()
            upright = self._random.chance(_UPRIGHT_PERCENT) and [place for place in patch if not aims[place][1]]
            self._try(game, vial, aims[self._random.choice(upright or patch)])

    def _vary(self, game: LabGame, parent: Trial) -> tuple[Vial, Aim]:
        random, (x, angle) = self._random, parent.aim
        if random.chance(_SHIFT_PERCENT):
            columns = game.columns
            return parent.vial, (min(max(x + random.choice(_SHIFTS), columns[0]), columns[-1]), angle)
        if random.chance(_OTHER_VIAL_PERCENT):
            return random.choice(list(self._slots)), parent.aim
        near = self._landings.near(parent.aim, _REACH)
        return parent.vial, self._landings.aims[near.item(random.below(len(near)))]

    def _try(self, game: LabGame, vial: Vial, aim: Aim) -> None:
        if (vial, aim) not in self._tried:
            self._tried.add((vial, aim))
            score = game.would_score(Pour(self._slots[vial], *aim))
            insort(self.ranked, Trial(score, vial, aim), key=lambda trial: -trial.score)
            self.best_of_each[vial] = max(self.best_of_each[vial], score)
