"""A beam search over pours and over purchases. It thinks hard only when a round is in doubt."""

import numpy as np

from pour_decisions.lab.bots.appraisal import Appraiser
from pour_decisions.lab.bots.greedy import GreedyBot
from pour_decisions.lab.bots.lines import best_line
from pour_decisions.lab.bots.player import still_needed, usual_thrift
from pour_decisions.lab.bots.prospects import Prospects, expected_best, surplus_slots
from pour_decisions.lab.bots.scouting import Scouted, WaryAppraiser, scout
from pour_decisions.lab.bots.search import Search, Trial
from pour_decisions.lab.bots.shopper import Shopper
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.schedule import final_round, target_of

# A round is in doubt unless pours like the best in hand would make its target this many times over.
_SAFE_MARGIN = 1.35
_WIDER_TRIALS = 90
_LONGER_CLIMB = 130
_BEAM_WIDTH = 5
_RUNNERS_UP = 5
# A swap that a later pour could use is spent now only if it should add this much to the best in hand.
_WORTHWHILE_SWAP = 1.08
# It breaks into its savings as the hardest of the next rounds goes from within reach to beyond it.
_ROUNDS_FORESEEN = 2
_MARGINS = (0.75, 1.2)
_THRIFT_IN_DANGER = 0.6
# The same for a boss, by greedy's margin in the round as scouted; and how far that round then decides what to buy.
_BOSS_MARGINS = (0.65, 1.25)
_THRIFT_BEFORE_BOSS = 0.35
_BOSS_WEIGHT = 0.6
# A line that loses with this share of what is needed is worth a far longer search.
_NEAR_MISS = 0.75
_LAST_WIDER_TRIALS = 150
_LAST_CLIMB = 350
_SECOND_BEAM_WIDTH = 2


class LookaheadBot(GreedyBot):
    first_look = 9
    pours_remembered = 13
    shops_between_reviews = 1
    beakers_tried = 3

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._prospects: Prospects | None = None
        self._planned: list[Trial] = []
        self._scouted: Scouted | None = None

    def appraiser(self, game: LabGame) -> Appraiser:
        self._scouted = scout(game, f"scout-{self.random.below(2**32)}")
        if self._scouted is None or self._scouted.margin >= _BOSS_MARGINS[1]:
            return super().appraiser(game)
        weight = float(np.interp(self._scouted.margin, _BOSS_MARGINS, (_BOSS_WEIGHT, 0)))
        return WaryAppraiser(game.content, self.experience, self.beakers_tried, self._scouted, weight)

    def shopper(self, game: LabGame, appraiser: Appraiser) -> Shopper:
        content, state = game.content, game.state
        ahead = (min(state.round_index + 1 + step, final_round(content)) for step in range(_ROUNDS_FORESEEN))
        hardest = float(max(target_of(content, index, game.stats) for index in ahead))
        margin = appraiser.value(state).pour * game.stats.pours / hardest
        thrift = float(np.interp(margin, _MARGINS, (_THRIFT_IN_DANGER, usual_thrift(game))))
        if self._scouted:
            thrift = float(np.interp(self._scouted.margin, _BOSS_MARGINS, (_THRIFT_BEFORE_BOSS, thrift)))
        return Shopper(appraiser, purchases_ahead=1, thrift=thrift)

    def leads(self, game: LabGame) -> list[Trial]:
        return [*self._planned, *super().leads(game)] if game.state.current_round.history else []

    def wants_other_vials(self, game: LabGame, search: Search) -> bool:
        played, best = game.state.current_round, search.ranked[0]
        if not _in_doubt(game, best):
            return False
        if played.swaps_left >= played.pours_left:
            return True
        hoped = expected_best(best.score, self._pile_scores(game, search), len(self.unwanted(game, search)))
        return hoped >= best.score * _WORTHWHILE_SWAP

    def unwanted(self, game: LabGame, search: Search) -> tuple[int, ...]:
        if not _in_doubt(game, search.ranked[0]):
            return super().unwanted(game, search)
        hand = [search.best_of_each[vial] for vial in game.hand]
        return surplus_slots(hand, self._pile_scores(game, search), game.state.current_round.pours_left)

    def choose(self, game: LabGame, search: Search) -> Trial:
        self._prospects = None
        best = super().choose(game, search)
        planned, self._planned = self._planned[1:], []
        if not _in_doubt(game, best):
            return best
        needed, last = still_needed(game), game.state.current_round.pours_left == 1
        if last or (line := best_line(game, search, 1, self.random, planned)).score < needed:
            search.widen(game, _WIDER_TRIALS)
            search.climb(game, _LONGER_CLIMB)
            line = best_line(game, search, _BEAM_WIDTH, self.random, planned)
            if _NEAR_MISS * needed <= line.score < needed:
                search.widen(game, _LAST_WIDER_TRIALS)
                search.climb(game, _LAST_CLIMB)
                again = best_line(game, search, _SECOND_BEAM_WIDTH, self.random, [*line.pours, *planned])
                line = max(line, again, key=lambda each: each.score)
        self._planned = list(line.pours[1:])
        return line.pours[0]

    def runners_up(self, search: Search, chosen: Trial) -> list[Trial]:
        others = [*super().runners_up(search, chosen), *search.distinct(_RUNNERS_UP)]
        return [trial for trial in dict.fromkeys(others) if trial != chosen and trial.score * 4 > chosen.score]

    def _pile_scores(self, game: LabGame, search: Search) -> list[float]:
        self._prospects = self._prospects or Prospects(self.random, self.leads(game))
        scores = self._prospects.pile_scores(game, search.best_of_each)
        search.follow(self._prospects.best.values())
        return scores


def _in_doubt(game: LabGame, best: Trial) -> bool:
    needed = still_needed(game)
    return best.score < needed and best.score * game.state.current_round.pours_left < needed * _SAFE_MARGIN
