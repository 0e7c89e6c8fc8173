"""The coming boss is on show, so a bot can play that round in its head first, and shop for it."""

from dataclasses import replace
from typing import NamedTuple

from pour_decisions.content.lab_content import LabContent
from pour_decisions.lab import rounds
from pour_decisions.lab.bots.appraisal import Appraiser
from pour_decisions.lab.bots.experience import Experience, PastRound
from pour_decisions.lab.bots.greedy import GreedyBot
from pour_decisions.lab.bots.rescoring import Takings, rescore
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.rulebook import rules_with
from pour_decisions.lab.schedule import target_of
from pour_decisions.lab.state import Phase, RunState

# Of the target. Without it, any gain on a round that scored nothing would look boundless.
_FLOOR = 0.1


class Scouted(NamedTuple):
    """A boss round as greedy played it, in a guessed beaker with guessed draws."""

    round_index: int
    played: PastRound
    margin: float
    """How many times over all its pours would have made the target."""


def scout(game: LabGame, seed: str) -> Scouted | None:
    """From a shop. There is nothing to scout unless the next round has a boss."""
    round_index = game.state.round_index + 1
    if not any(each.index == round_index and each.bosses for each in game.ante_outlook()):
        return None
    imagined, bot = game.fork(seed), GreedyBot(seed)
    imagined.state.round_index, imagined.state.shop, imagined.state.pack = round_index, None, None
    rounds.start_round(game.content, imagined.state)
    while imagined.phase == Phase.POURING:
        imagined.apply(bot.decide(imagined))
    played = imagined.state.current_round
    bot.experience.note_round(played)
    margin = played.score.ratio(played.target) * (1 + played.pours_left / len(played.history))
    return Scouted(round_index, bot.experience.rounds[-1], margin)


class WaryAppraiser(Appraiser):
    """Judges a build partly by the scouted round: `weight` is that part, from 0 to 1."""

    def __init__(
        self, content: LabContent, experience: Experience, beakers_tried: int, scouted: Scouted, weight: float
    ) -> None:
        super().__init__(content, experience, beakers_tried)
        self._scouted, self._weight = scouted, weight
        self._margins: dict[object, float] = {}

    def gain(self, before: RunState, after: RunState) -> float:
        usual, facing = 1 + super().gain(before, after), self._margin(after) / self._margin(before)
        return float(usual ** (1 - self._weight) * facing**self._weight - 1)

    def _margin(self, state: RunState) -> float:
        key = (state.catalysts, state.upgrades, state.mods)
        if key not in self._margins:
            content, index, takings = self._content, self._scouted.round_index, Takings()
            rescore(content, replace(state, round_index=index), self._scouted.played, takings, close=True)
            stats = rules_with(content, state, state.bosses).stats
            score = takings.score / takings.pours * stats.pours
            self._margins[key] = _FLOOR + score / float(target_of(content, index, stats))
        return self._margins[key]
