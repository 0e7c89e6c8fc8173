"""Values a build by playing recent rounds again with it, so that new content needs no change here."""

from dataclasses import replace
from typing import NamedTuple

from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.stats import Stats
from pour_decisions.core.randomness import RandomStream
from pour_decisions.lab.bots.experience import USUAL_HABITS, Experience, PastRound
from pour_decisions.lab.bots.rescoring import Takings, rescore
from pour_decisions.lab.bots.search import Search
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.moment import Moment
from pour_decisions.lab.rehearsal import reopen
from pour_decisions.lab.rulebook import rules_with
from pour_decisions.lab.schedule import final_round
from pour_decisions.lab.state import RunState, Vial
from pour_decisions.lab.triggers import fire

DOLLAR = 0.015
"""What a dollar is taken to add to the score."""
# The same for one more of a stat, or of a deed in a round. Repeating old pours cannot show these.
_STAT_WORTH = {"pours": 0.25, "swaps": 0.04, "hand_size": 0.06, "slots": 0.2, "extra_pieces": 0.07}
_DEED_WORTH = {"pours": 0.25, "swaps": 0.04, "refill": 0.1, "duplicate": 0.2}
# Dollars a shop for one more of each.
_SHOP_WORTH = {"rare_percent": 0.012, "pack_choices": 0.5, "modifier_chance": 0.02, "score_preview": 1.0}
_USUAL_PRICE = 5
_LONGEST_HORIZON = 10
_STRENGTH_TRIALS = 7


class Valuation(NamedTuple):
    power: float
    """Only its ratio to another means anything."""
    pour: float
    """What a pour would score now."""


class Appraiser:
    """Good for one visit to the shop."""

    def __init__(self, content: LabContent, experience: Experience, beakers_tried: int = 1) -> None:
        self._beakers_tried = beakers_tried
        self.experience = experience
        self._content = content
        self._valuations: dict[object, Valuation] = {}
        self._modifier_gains: dict[str, float] = {}
        self._strengths: dict[Vial, float] = {}

    def value(self, state: RunState) -> Valuation:
        key = (state.catalysts, state.upgrades, state.mods)
        if key not in self._valuations:
            self._valuations[key] = self._measure(state, self.experience.rounds)
        return self._valuations[key]

    def gain(self, before: RunState, after: RunState) -> float:
        """How much stronger `after` is: 0.25 is a quarter."""
        return self.value(after).power / self.value(before).power - 1

    def least_missed(self, state: RunState) -> int:
        """The slot whose catalyst adds least. What each adds changes slowly, so it is remembered between shops."""
        losses = self.experience.losses_without
        for slot, catalyst in enumerate(state.catalysts):
            if catalyst.id not in losses:
                rest = replace(state, catalysts=state.catalysts[:slot] + state.catalysts[slot + 1 :])
                losses[catalyst.id] = -self.gain(state, rest)
        return min(range(len(state.catalysts)), key=lambda slot: losses[state.catalysts[slot].id])

    def deed_gain(self, state: RunState, deed: str) -> float:
        """What the catalysts that wait for a reroll, a removal or a skipped pack would gain by one."""
        after = self._after_deed(state, deed)
        return 0 if after is state else self.gain(state, after)

    def modifier_gain(self, state: RunState, modifier: str) -> float:
        """What a modifier would add if every vial had it."""
        if modifier not in self._modifier_gains:
            recent = [_with_modifier(past, modifier) for past in self.experience.rounds]
            self._modifier_gains[modifier] = self._measure(state, recent).power / self.value(state).power - 1
        return self._modifier_gains[modifier]

    def strength(self, state: RunState, vial: Vial) -> float:
        """The vial's best opening pour, over the last beakers."""
        if vial not in self._strengths:
            recent = self.experience.rounds[-self._beakers_tried :]
            self._strengths[vial] = sum(self._best_opening(state, vial, past) for past in recent)
        return self._strengths[vial]

    def _best_opening(self, state: RunState, vial: Vial, past: PastRound) -> float:
        trial = reopen(self._content, replace(state.copy(), bosses=(), deck=(*state.deck, vial)), past.layout)
        trial.current_round.hand = (len(state.deck),)
        game = LabGame(self._content, trial)
        return Search(game, RandomStream("", "strength")).explore(game, _STRENGTH_TRIALS).score

    def _measure(self, state: RunState, recent: list[PastRound]) -> Valuation:
        state = state.copy()
        state.bosses = ()
        horizon = min(max(final_round(self._content) - state.round_index, 1), _LONGEST_HORIZON)
        takings = self._rehearse(state, recent)
        score = takings.score
        growth = {name: amount / len(recent) for name, amount in takings.growth.items()}
        for deed in USUAL_HABITS:
            for before, after in zip(state.catalysts, self._after_deed(state, deed).catalysts, strict=False):
                growth[before.id] += (after.counter - before.counter) * self.experience.habit(deed)
        if any(growth.values()):
            # Half-way through the rounds ahead, a counter stands at its average over them.
            grown = (replace(c, counter=max(c.counter + round(growth[c.id] * horizon / 2), 0)) for c in state.catalysts)
            state.catalysts = tuple(grown)
            # One that fades can be sold before it is worthless.
            score = max(later := self._rehearse(state, recent).score, (score + later) / 2)
        stats, base = rules_with(self._content, state, ()).stats, self._content.rules.stats
        income = takings.income / len(recent) + self._shop_savings(stats, base)
        factor = max(1 + DOLLAR * income * horizon, DOLLAR) * 100 / stats.target_percent
        for stat, worth in _STAT_WORTH.items():
            factor *= max(1 + worth * (getattr(stats, stat) - getattr(base, stat)), worth)
        for deed, worth in _DEED_WORTH.items():
            factor *= max(1 + worth * takings.deeds[deed] / len(recent), worth)
        return Valuation((score + 1) * factor, takings.score / takings.pours)

    def _rehearse(self, state: RunState, recent: list[PastRound]) -> Takings:
        takings = Takings()
        for number, past in enumerate(recent):
            rescore(self._content, state, past, takings, close=number % 2 == 1)
        return takings

    def _after_deed(self, state: RunState, deed: str) -> RunState:
        """The same state if nothing waits for the deed."""
        rules = rules_with(self._content, state, ())
        if not rules.at(deed):
            return state
        after = state.copy()
        fire(deed, Moment(rules, after), after)
        return after

    def _shop_savings(self, stats: Stats, base: Stats) -> float:
        """Dollars a shop, given how this bot has been shopping."""
        buys, rerolls = self.experience.habit("buy"), self.experience.habit("reroll")
        extra_shelves = (1 + rerolls) * (stats.shop_objects / base.shop_objects - 1) + stats.free_rerolls
        return (
            buys * _USUAL_PRICE * (1 - stats.price_percent / base.price_percent)
            + rerolls * (base.reroll_cost - stats.reroll_cost)
            + extra_shelves * base.reroll_cost * 0.6
            + sum(worth * (getattr(stats, stat) - getattr(base, stat)) for stat, worth in _SHOP_WORTH.items())
        )


def _with_modifier(past: PastRound, modifier: str) -> PastRound:
    def modified(hand: tuple[Vial, ...]) -> tuple[Vial, ...]:
        return tuple(replace(vial, modifier=modifier) for vial in hand)

    pours = (pour._replace(log=replace(pour.log, hand=modified(pour.log.hand))) for pour in past.pours)
    return past._replace(pours=tuple(pours))
