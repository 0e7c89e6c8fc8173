"""How close greedy's search comes to trying every legal pour: python -m tests.lab.search_audit [POURS]."""

import sys
from itertools import count, islice
from statistics import mean, stdev

from tests.lab.kit import OUT_OF_REACH

from pour_decisions.core.game import play_out
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.actions import Pour
from pour_decisions.lab.bots.greedy import GreedyBot
from pour_decisions.lab.mode import LabMode
from pour_decisions.lab.state import Phase

SAMPLED_PERCENT = 15


def sampled_turns():
    """Turns from greedy's own runs. Their target is put out of reach, because greedy stops at any winning pour."""
    for number in count():
        seed = f"audit-{number}"
        game, random = LabMode().new_game(seed), RandomStream(seed, "sample")
        for _ in play_out(GreedyBot(seed), game):
            if game.phase == Phase.POURING and random.chance(SAMPLED_PERCENT):
                turn = game.copy()
                turn.state.round.target, turn.state.round.swaps_left = OUT_OF_REACH, 0
                yield turn


def share_of_best(game):
    hand = game.hand
    pours = (a for a in game.legal_actions() if isinstance(a, Pour) and hand.index(hand[a.slot]) == a.slot)
    best = max(game.would_score(pour) for pour in pours)
    return game.would_score(GreedyBot("audit").decide(game)) / best if best else 1


def shares(pours):
    return map(share_of_best, islice(sampled_turns(), pours))


if __name__ == "__main__":
    found = []
    for share in shares(int(sys.argv[1]) if sys.argv[1:] else 200):
        found.append(share)
        if len(found) > 1:
            print(f"{len(found)} pours: {mean(found):.1%} ± {1.96 * stdev(found) / len(found) ** 0.5:.1%}", flush=True)
