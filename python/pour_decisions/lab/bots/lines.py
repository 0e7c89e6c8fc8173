"""A beam search over the rest of a round: a pour is judged by the whole line of pours that it opens."""

from typing import NamedTuple

from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.bots.player import still_needed
from pour_decisions.lab.bots.search import Search, Trial
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Phase

_TRIALS_PER_VIAL = 10
_CLIMBING_TRIALS = 30
_LEADS = 8


class Line(NamedTuple):
    pours: tuple[Trial, ...]
    game: LabGame
    """After them, with guessed draws."""
    leads: list[Trial]

    @property
    def score(self) -> float:
        return sum(trial.score for trial in self.pours)


def best_line(game: LabGame, openings: Search, width: int, random: RandomStream, leads: list[Trial]) -> Line:
    """The first line that wins the round, or else the one that scores most. `leads` are tried at every step."""
    needed = still_needed(game)
    beam = _best([(Line((), game, []), openings)], width)
    while beam[0].score < needed and (going := [line for line in beam if line.game.phase == Phase.POURING]):
        beam = _best([(line, _look(line, random, leads)) for line in going], width)
    return beam[0]


def _look(line: Line, random: RandomStream, leads: list[Trial]) -> Search:
    search = Search(line.game, random, still_needed(line.game), [*leads, *line.leads])
    search.explore(line.game, _TRIALS_PER_VIAL)
    search.climb(line.game, _CLIMBING_TRIALS)
    return search


def _best(searched: list[tuple[Line, Search]], width: int) -> list[Line]:
    steps = [(line, search, trial) for line, search in searched for trial in search.distinct(width)]
    steps.sort(key=lambda step: -(step[0].score + step[2].score))
    return [_extended(*step) for step in steps[:width]]


def _extended(line: Line, search: Search, trial: Trial) -> Line:
    after = line.game.copy()
    after.apply(trial.pour(after))
    return Line((*line.pours, trial), after, search.distinct(_LEADS))
