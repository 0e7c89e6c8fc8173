"""A beam search: each promising pour is judged together with the best that could follow it, and so is each purchase.

It thinks hard only when a round is in doubt, and saves for interest while the next boss is well within reach.
"""

from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.bots.appraisal import Appraiser
from pour_decisions.lab.bots.greedy import CLIMB_GAIN, GreedyBot
from pour_decisions.lab.bots.player import still_needed
from pour_decisions.lab.bots.search import Search, Trial
from pour_decisions.lab.bots.shopper import Shopper
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.schedule import final_round, target_of
from pour_decisions.lab.state import Phase

# A round is in doubt unless pours like the best in hand would make its target this many times over.
_SAFE_MARGIN = 2.0
_WIDER_TRIALS = 90
_LONGER_CLIMB = 150
_BEAM_WIDTH = 3
_LEADS = 10
_FOLLOW_UP_TRIALS_PER_VIAL = 9
# The follow-up rests on a guessed draw and a short look, so it counts for less than the pour in hand.
_FOLLOW_UP_WEIGHT = 0.8
# A pour under this share of the best is not worth making for what it sets up.
_WEAKEST_OPENING = 0.65
_ROUNDS_FORESEEN = 3
_THRIFT_RANGE = (0.6, 2.5)


class LookaheadBot(GreedyBot):
    pours_remembered = 13
    shops_between_reviews = 1

    def shopper(self, game: LabGame, appraiser: Appraiser) -> Shopper:
        content, state = game.content, game.state
        ahead = (min(state.round_index + 1 + step, final_round(content)) for step in range(_ROUNDS_FORESEEN))
        hardest = float(max(target_of(content, index, game.stats) for index in ahead))
        margin = appraiser.value(state).pour * game.stats.pours / hardest
        return Shopper(appraiser, purchases_ahead=1, thrift=min(max(margin / 1.5, _THRIFT_RANGE[0]), _THRIFT_RANGE[1]))

    def wants_other_vials(self, game: LabGame, best: Trial) -> bool:
        """Swaps do not carry over, so in a doubtful round it spreads them across the pours."""
        played = game.state.current_round
        return _in_doubt(game, best) and played.swaps_left >= played.pours_left - 1

    def unwanted(self, game: LabGame, search: Search) -> tuple[int, ...]:
        """With pours to come, it also keeps a close runner-up."""
        if game.state.current_round.pours_left == 1:
            return super().unwanted(game, search)
        kept = [trial.pour(game).slot for trial in _openings(search)[:2]]
        return tuple(slot for slot in range(len(game.hand)) if slot not in kept)

    def choose(self, game: LabGame, search: Search) -> Trial:
        if not _in_doubt(game, search.ranked[0]):
            return super().choose(game, search)
        search.widen(game, _WIDER_TRIALS)
        best, beam = search.climb(game, _LONGER_CLIMB), _openings(search)
        if game.state.current_round.pours_left == 1 or search.satisfied or len(beam) == 1:
            return best
        # The same luck for each, so that only the pour differs.
        luck, leads = str(self.random.below(1 << 30)), search.distinct(_LEADS)
        return max(beam, key=lambda trial: trial.score + _follow_up(game, trial, luck, leads) * _FOLLOW_UP_WEIGHT)


def _in_doubt(game: LabGame, best: Trial) -> bool:
    needed = still_needed(game)
    return best.score < needed and best.score * CLIMB_GAIN * game.state.current_round.pours_left < needed * _SAFE_MARGIN


def _openings(search: Search) -> list[Trial]:
    return [trial for trial in search.distinct(_BEAM_WIDTH) if trial.score >= search.ranked[0].score * _WEAKEST_OPENING]


def _follow_up(game: LabGame, trial: Trial, luck: str, leads: list[Trial]) -> float:
    after = game.copy()
    after.apply(trial.pour(game))
    if after.phase != Phase.POURING:
        return still_needed(game)
    search = Search(after, RandomStream(luck, "follow-up"), leads=leads)
    return search.explore(after, _FOLLOW_UP_TRIALS_PER_VIAL).score
