"""Values a build by playing recent rounds again with it, so that new content needs no change here."""

from dataclasses import replace

from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.layouts import WIDTH
from pour_decisions.core.randomness import RandomStream
from pour_decisions.core.score import Score
from pour_decisions.lab import progress
from pour_decisions.lab.bots.search import Search
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.rehearsal import reopen, repeat_pours
from pour_decisions.lab.rulebook import rules_with
from pour_decisions.lab.schedule import final_round
from pour_decisions.lab.state import PourLog, Round, RunState, Vial

# What a step in each of these is taken to add to a round's score. Repeating old pours cannot show it.
_WORTH = {"pours": 0.2, "swaps": 0.03, "hand_size": 0.04, "slots": 0.15, "extra_pieces": 0.05}
DOLLAR = 0.015
_LONGEST_HORIZON = 10
_STRENGTH_TRIALS = 8


class Appraiser:
    """Good for one visit to the shop."""

    def __init__(self, content: LabContent, recent: list[Round]) -> None:
        self._content = content
        self._recent = [replace(played, history=tuple(map(_nudged, played.history))) for played in recent]
        self._powers: dict[object, Score] = {}
        self._strengths: dict[Vial, Score] = {}

    def gain(self, before: RunState, after: RunState) -> float:
        """How much stronger `after` is: 0.25 is a quarter."""
        return self._power(after).ratio(self._power(before)) - 1

    def modifier_gain(self, state: RunState, modifier: str) -> float:
        """What a modifier would add if every vial had it."""
        modified = [
            replace(played, history=tuple(replace(log, hand=_modified(log.hand, modifier)) for log in played.history))
            for played in self._recent
        ]
        return self._measure(state, modified).ratio(self._power(state)) - 1

    def strength(self, state: RunState, vial: Vial) -> Score:
        """The vial's best opening pour in the last beaker."""
        if vial not in self._strengths:
            trial = replace(state.copy(), bosses=(), deck=(*state.deck, vial))
            trial = reopen(self._content, trial, self._recent[-1].layout)
            trial.current_round.hand = (len(state.deck),)
            game = LabGame(self._content, trial)
            self._strengths[vial] = Search(game, RandomStream("", "strength")).explore(game, _STRENGTH_TRIALS).score
        return self._strengths[vial]

    def _power(self, state: RunState) -> Score:
        key = (state.catalysts, state.upgrades, state.mods)
        if key not in self._powers:
            self._powers[key] = self._measure(state, self._recent)
        return self._powers[key]

    def _measure(self, state: RunState, recent: list[Round]) -> Score:
        state = replace(state.copy(), bosses=())
        horizon = min(max(final_round(self._content) - state.round_index, 1), _LONGEST_HORIZON)
        score, income, growth = self._rehearse(state, recent)
        if any(growth.values()):
            # Half-way through the rounds ahead, a counter stands at its average over them.
            grown = (replace(c, counter=max(c.counter + int(growth[c.id] * horizon / 2), 0)) for c in state.catalysts)
            score = self._rehearse(replace(state, catalysts=tuple(grown)), recent)[0]
        stats, base = rules_with(self._content, state, ()).stats, self._content.rules.stats
        factor = (1 + DOLLAR * income * horizon) * 100 / stats.target_percent
        for stat, worth in _WORTH.items():
            factor *= max(1 + worth * (getattr(stats, stat) - getattr(base, stat)), worth)
        return (score + Score.of(1)) * factor

    def _rehearse(self, state: RunState, recent: list[Round]) -> tuple[Score, float, dict[str, float]]:
        """The total score, and each round's mean income and counter growth."""
        score, income = Score(), 0
        growth = {catalyst.id: 0.0 for catalyst in state.catalysts}
        for played in recent:
            trial = reopen(self._content, state, played.layout)
            repeat_pours(self._content, trial, played.history)
            score += trial.current_round.score
            trial.current_round.score = trial.current_round.target
            progress.end_round(self._content, trial)
            income += max(trial.money - state.money + sum(line.amount for line in trial.income), 0)
            counters = {catalyst.id: catalyst.counter for catalyst in trial.catalysts}
            for catalyst in state.catalysts:
                growth[catalyst.id] += (counters.get(catalyst.id, catalyst.counter) - catalyst.counter) / len(recent)
        return score, income / len(recent), growth


def _modified(hand: tuple[Vial, ...], modifier: str) -> tuple[Vial, ...]:
    return tuple(replace(vial, modifier=modifier) for vial in hand)


def _nudged(log: PourLog) -> PourLog:
    """A pour was chosen partly for its luck. Left exact, any change to the beaker would look like a loss."""
    return replace(log, x=log.x + (1 if log.x < WIDTH // 2 else -1))
