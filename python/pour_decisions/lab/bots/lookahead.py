"""A beam search: each promising pour is judged together with the best that could follow it, and so is each purchase."""

from pour_decisions.core.randomness import RandomStream
from pour_decisions.core.score import Score
from pour_decisions.lab.bots.greedy import GreedyBot
from pour_decisions.lab.bots.search import Search, Trial
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.state import Phase

_BEAM_WIDTH = 3
_FOLLOW_UP_TRIALS_PER_VIAL = 10
# The follow-up rests on a guessed draw and a short look, so it counts for less than the pour in hand.
_FOLLOW_UP_WEIGHT = 0.6
# A pour under this share of the best is not worth making for what it sets up.
_WEAKEST_OPENING = 0.6


class LookaheadBot(GreedyBot):
    trials_per_vial = 36
    climbing_trials = 200
    pours_remembered = 16
    purchases_ahead = 1

    def wants_other_vials(self, game: LabGame, best: Trial) -> bool:
        """Swaps do not carry over, so it spreads them across the pours that it expects to need."""
        played = game.state.current_round
        needed = played.target - played.score
        to_spare = best.score * played.swaps_left >= needed or played.swaps_left >= played.pours_left - 1
        return super().wants_other_vials(game, best) or (best.score * 1.2 < needed and to_spare)

    def unwanted(self, game: LabGame, search: Search) -> tuple[int, ...]:
        """With pours to come, it also keeps the runner-up and any copies of the two."""
        if game.state.current_round.pours_left == 1:
            return super().unwanted(game, search)
        kept = list(dict.fromkeys(trial.vial for trial in search.ranked(game)))[:2]
        return tuple(slot for slot, vial in enumerate(game.hand) if vial not in kept)

    def choose(self, game: LabGame, search: Search) -> Trial:
        ranked, played = search.ranked(game), game.state.current_round
        if played.pours_left == 1 or played.score + ranked[0].score >= played.target:
            return ranked[0]
        best_of_each = {trial.vial: trial for trial in reversed(ranked)}.values()
        beam = [trial for trial in best_of_each if trial.score >= ranked[0].score * _WEAKEST_OPENING]
        beam = sorted(beam, key=lambda trial: trial.score, reverse=True)[:_BEAM_WIDTH]
        if len(beam) == 1:
            return beam[0]
        # The same luck for each, so that only the pour differs.
        luck = str(self.random.below(1 << 30))
        return max(beam, key=lambda trial: trial.score + _follow_up(game, trial, luck) * _FOLLOW_UP_WEIGHT)


def _follow_up(game: LabGame, trial: Trial, luck: str) -> Score:
    after = game.copy()
    after.apply(trial.pour(game))
    if after.phase != Phase.POURING:
        return after.state.current_round.target
    return Search(after, RandomStream(luck, "follow-up")).explore(after, _FOLLOW_UP_TRIALS_PER_VIAL).score
