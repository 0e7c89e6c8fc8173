"""What a bot has seen of its own run: recent rounds, its habits in the shop, and which vials have served it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pour_decisions.content.layouts import WIDTH
from pour_decisions.lab.actions import Action, Pour
from pour_decisions.lab.grid_text import Grid
from pour_decisions.lab.state import PourLog, Round, Vial

# How often a shop sees each deed, before the bot has a record of its own. It counts as this many shops.
USUAL_HABITS = {"buy": 1.2, "reroll": 1.0, "sell": 0.3, "skip": 0.2, "remove": 0.2}
_USUAL_WEIGHT = 4
_UNTRIED_USE = 0.6
_LEARNING_RATE = 0.25


class PastPour(NamedTuple):
    log: PourLog
    runners_up: tuple[Pour, ...]
    """Other pours that it weighed. A new build may favour one of them."""


class PastRound(NamedTuple):
    layout: Grid
    pours: tuple[PastPour, ...]


class Experience:
    def __init__(self, pours_remembered: int, shops_between_reviews: int) -> None:
        self.rounds: list[PastRound] = []
        self.losses_without: dict[str, float] = {}
        """The share of the build's power that each catalyst gave at the last review."""
        self._shops_between_reviews = shops_between_reviews
        self._pours_remembered = pours_remembered
        self._runners_up: dict[int, tuple[Pour, ...]] = {}
        self._deeds = Counter[str]()
        self._shops = 0
        self._uses: dict[tuple[str, str | None], float] = {}

    def note_turn(self, played: Round, runners_up: Sequence[Pour], best_of_each: Mapping[Vial, float]) -> None:
        self._runners_up[len(played.history)] = tuple(runners_up)
        if best := max(best_of_each.values(), default=0):
            for vial, score in best_of_each.items():
                before = self.use_of(vial)
                self._uses[vial.material, vial.modifier] = before + (score / best - before) * _LEARNING_RATE

    def note_round(self, played: Round) -> None:
        pours = (
            PastPour(replace(log, x=_beside(log.x)), tuple(replace(pour, x=_beside(pour.x)) for pour in others))
            for number, log in enumerate(played.history)
            for others in [self._runners_up.get(number, ())]
        )
        self.rounds.append(PastRound(played.layout, tuple(pours)))
        while sum(len(past.pours) for past in self.rounds[1:]) >= self._pours_remembered:
            del self.rounds[0]
        self._runners_up = {}
        self._shops += 1
        if self._shops % self._shops_between_reviews == 0:
            self.losses_without = {}

    def note_deed(self, action: Action) -> None:
        self._deeds[action.word] += 1

    def habit(self, deed: str) -> float:
        """Times a shop."""
        return (self._deeds[deed] + USUAL_HABITS[deed] * _USUAL_WEIGHT) / (self._shops + _USUAL_WEIGHT)

    def use_of(self, vial: Vial) -> float:
        """Its best pour as a share of the hand's best, over recent turns."""
        plain = self._uses.get((vial.material, None), _UNTRIED_USE)
        return self._uses.get((vial.material, vial.modifier), plain)


def _beside(x: int) -> int:
    """A pour was chosen partly for its luck. Left exact, any change to the beaker would look like a loss."""
    return x + (1 if x < WIDTH // 2 else -1)
