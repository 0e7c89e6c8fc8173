"""The best immediate pour, and sensible shopping."""

from pour_decisions.lab.actions import Action, Swap
from pour_decisions.lab.bots.player import Player
from pour_decisions.lab.bots.search import Search, Trial
from pour_decisions.lab.game import LabGame

# A climb usually adds about this much to the best of a first look.
_CLIMB_GAIN = 1.3


class GreedyBot(Player):
    """It stops looking once it has a pour that wins the round, since more would earn nothing."""

    trials_per_vial = 17
    climbing_trials = 65

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._search: Search | None = None

    def pour_or_swap(self, game: LabGame) -> Action:
        played = game.state.current_round
        search = self._search or Search(game, self.random, enough=played.target - played.score)
        best = search.explore(game, self.trials_per_vial)
        if played.swaps_left and self.wants_other_vials(game, best) and (unwanted := self.unwanted(game, search)):
            self._search = search
            return Swap(unwanted)
        self._search = None
        search.climb(game, self.climbing_trials)
        return self.choose(game, search).pour(game)

    def wants_other_vials(self, game: LabGame, best: Trial) -> bool:
        played = game.state.current_round
        return best.score * (_CLIMB_GAIN * played.pours_left) < played.target - played.score

    def unwanted(self, game: LabGame, search: Search) -> tuple[int, ...]:
        kept = search.ranked(game)[0].pour(game).slot
        return tuple(slot for slot in range(len(game.hand)) if slot != kept)

    def choose(self, game: LabGame, search: Search) -> Trial:
        return search.ranked(game)[0]
