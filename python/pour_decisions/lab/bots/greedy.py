"""The best immediate pour, and sensible shopping."""

from pour_decisions.lab.actions import Action, Swap
from pour_decisions.lab.bots.player import Player, still_needed, swapping_pays
from pour_decisions.lab.bots.search import Search, Trial
from pour_decisions.lab.game import LabGame

TRIALS_PER_VIAL = 5
"""A first look, which is enough to decide on a swap."""
WIDENING_TRIALS = 30
CLIMBING_TRIALS = 32
CLIMB_GAIN = 1.3
"""The rest of the search usually adds about this much to the best of a first look."""
_LEADS = 8


class GreedyBot(Player):
    """It stops looking once it has a pour that wins the round, since more would earn nothing."""

    first_look = TRIALS_PER_VIAL

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._search: Search | None = None
        self._leads: list[Trial] = []

    def pour_or_swap(self, game: LabGame) -> Action:
        played = game.state.current_round
        search = self._search or Search(game, self.random, still_needed(game), self.leads(game))
        self._search = search
        search.explore(game, self.first_look)
        swapping = played.swaps_left and (swapping_pays(game) or self.wants_other_vials(game, search))
        if swapping and (unwanted := self.unwanted(game, search)):
            return Swap(unwanted)
        chosen = self.choose(game, search)
        self._search, self._leads = None, search.distinct(_LEADS)
        others = [trial.pour(game) for trial in self.runners_up(search, chosen)]
        self.experience.note_turn(played, others, {} if search.satisfied else search.best_of_each)
        return chosen.pour(game)

    def leads(self, game: LabGame) -> list[Trial]:
        return self._leads if game.state.current_round.history else []

    def wants_other_vials(self, game: LabGame, search: Search) -> bool:
        return search.ranked[0].score * CLIMB_GAIN * game.state.current_round.pours_left < still_needed(game) * 1.2

    def unwanted(self, game: LabGame, search: Search) -> tuple[int, ...]:
        kept = search.ranked[0].pour(game).slot
        return tuple(slot for slot in range(len(game.hand)) if slot != kept)

    def choose(self, game: LabGame, search: Search) -> Trial:
        search.widen(game, WIDENING_TRIALS)
        return search.climb(game, CLIMBING_TRIALS)

    def runners_up(self, search: Search, chosen: Trial) -> list[Trial]:
        """The best with another vial, and the best that is upright if the chosen one is tilted."""
        other_vial = (trial for trial in search.ranked if trial.vial != chosen.vial)
        other_tilt = (trial for trial in search.ranked if bool(trial.aim[1]) != bool(chosen.aim[1]))
        found = dict.fromkeys(next(trials, None) for trials in (other_vial, other_tilt))
        return [trial for trial in found if trial and trial.score * 3 > chosen.score]
