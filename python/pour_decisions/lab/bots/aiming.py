"""Searches for the best pour."""

from typing import NamedTuple

from pour_decisions.core.score import Score
from pour_decisions.lab.actions import Pour
from pour_decisions.lab.game import LabGame

_COLUMN_STRIDE = 9
_REFINED = 2
_NUDGES = ((-4, 0), (4, 0), (-2, 0), (2, 0), (-10, 20), (10, -20))


class Trial(NamedTuple):
    score: Score
    pour: Pour


def ranked_pours(game: LabGame) -> list[Trial]:
    """A coarse sweep with each different vial, then a closer look around the best few. Best first."""
    hand, columns = game.hand, game.columns
    scores: dict[Pour, Score] = {}

    def ranking() -> list[Trial]:
        return sorted((Trial(score, pour) for pour, score in scores.items()), key=lambda t: t.score, reverse=True)

    def attempt(pour: Pour) -> None:
        if pour not in scores and game.refusal(pour) is None:
            scores[pour] = game.try_pour(pour).score

    for slot in (slot for slot, vial in enumerate(hand) if hand.index(vial) == slot):
        for x in columns[len(columns) % _COLUMN_STRIDE // 2 + _COLUMN_STRIDE // 2 :: _COLUMN_STRIDE]:
            attempt(Pour(slot, x))
    for _, pour in ranking()[:_REFINED]:
        for shift, angle in _NUDGES:
            attempt(Pour(pour.slot, pour.x + shift, angle))
    return ranking()
