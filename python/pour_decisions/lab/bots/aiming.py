"""Searches for the best pour."""

from collections.abc import Iterable
from typing import NamedTuple

from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Pour
from pour_decisions.lab.game import LabGame

_COLUMN_STRIDE = 9
# Columns and degrees from a good straight pour. A tilted one starts further off, so as to land near the same place.
_NUDGES = ((-4, 0), (4, 0), (-2, 0), (2, 0), (-12, 20), (12, -20))


class Trial(NamedTuple):
    score: Score
    pour: Pour


def best_of(game: LabGame, pours: Iterable[Pour]) -> Trial:
    trials = (Trial(game.try_pour(pour).score, pour) for pour in pours if game.refusal(pour) is None)
    return max(trials, key=lambda trial: trial.score)


def sweep(game: LabGame, slot: int) -> Trial:
    """The best of a coarse row of straight pours."""
    columns = game.columns
    first = (len(columns) - 1) % _COLUMN_STRIDE // 2
    return best_of(game, (Pour(slot, x) for x in columns[first::_COLUMN_STRIDE]))


def refine(game: LabGame, pour: Pour) -> Trial:
    return best_of(game, [pour, *(Pour(pour.slot, pour.x + shift, angle) for shift, angle in _NUDGES)])
