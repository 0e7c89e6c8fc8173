"""Chooses in the shop and in packs: whatever adds most for its price."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from pour_decisions.content.effects import Copy
from pour_decisions.content.objects import Pack
from pour_decisions.content.stuff import is_stuff
from pour_decisions.lab import shopping
from pour_decisions.lab.actions import Action, Buy, LeaveShop, MoveCatalyst, Pick, RemoveVial, Reroll, Sell, SkipPack
from pour_decisions.lab.bots.appraisal import DOLLAR, Appraiser
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.rulebook import rules_with
from pour_decisions.lab.schedule import final_round
from pour_decisions.lab.state import Offer, OpenPack, Vial

# What each is taken to add to the score, before seeing what turns up.
_REMOVAL_GAIN = 0.07
_REROLL_GAIN = 0.09
_REROLL_GAIN_WITH_FREE_SLOT = 0.14
_PICK_GAIN = 0.04
_PACK_GAIN = 0.38  # for a deck of one vial and a pack of one choice
_MODIFIER_PROMISE = 0.8
_RESERVE_AFTER_REROLL = 3
_USE_OF_BEST_VIAL = 0.15
_SPARE_DOLLAR = DOLLAR / 5
_BEAM_WIDTH = 2


class Plan(NamedTuple):
    worth: float
    first_step: Action
    outcome: LabGame | None = None
    """The shop once the plan is carried out, unless chance decides that."""


@dataclass(frozen=True)
class Shopper:
    appraiser: Appraiser
    purchases_ahead: int = 0
    thrift: float = 1
    """How dear money that earns interest is, against the usual."""

    def shop(self, game: LabGame) -> Action:
        return self._best_plan(game, self.purchases_ahead).first_step

    def choose_from_pack(self, game: LabGame) -> Action:
        state, appraiser = game.state, self.appraiser
        pack = state.pack or OpenPack()
        if pack.catalysts:
            plans = (plan for choice in range(len(pack.catalysts)) for plan in self._acquisitions(game, Pick(choice)))
            return max([Plan(0, SkipPack()), *plans], key=_worth).first_step
        if appraiser.deed_gain(state, "skip") > _PICK_GAIN:
            return SkipPack()
        strengths = [appraiser.strength(state, vial) for vial in pack.vials]
        middling = sorted(state.deck, key=appraiser.experience.use_of)[len(state.deck) // 3]
        return (
            Pick(strengths.index(max(strengths)))
            if max(strengths) > appraiser.strength(state, middling)
            else SkipPack()
        )

    def _best_plan(self, game: LabGame, purchases_ahead: int) -> Plan:
        """Looking ahead, the best few plans are each credited with the best that the remaining money then allows."""
        plans = sorted([Plan(0, LeaveShop()), *self._plans(game)], key=_worth, reverse=True)
        beam = [(plan, plan.outcome) for plan in plans[:_BEAM_WIDTH] if plan.outcome and plan.worth > 0]
        if not purchases_ahead or plans[0].outcome is None or len(beam) < 2:
            return plans[0]
        return max(beam, key=lambda each: each[0].worth + self._best_plan(each[1], purchases_ahead - 1).worth)[0]

    def _plans(self, game: LabGame) -> Iterator[Plan]:
        content, state, appraiser = game.content, game.state, self.appraiser
        for slot, offer in enumerate(shopping.shop_of(state).offers):
            if not offer.sold:
                yield from self._purchases(game, slot, offer)
        for move in (*_moves(game), *(_moves_before_boss(game) if self.purchases_ahead else ())):
            yield from self._tried(game, [move])
        cost = shopping.reroll_price(content, state)
        if not cost or state.money >= cost + _RESERVE_AFTER_REROLL:
            gain = _REROLL_GAIN_WITH_FREE_SLOT if len(state.catalysts) < game.stats.slots else _REROLL_GAIN
            yield Plan(gain + appraiser.deed_gain(state, "reroll") - self._burden(game, cost), Reroll())
        if game.refusal(RemoveVial(0)) is None:
            weakest = min(state.deck, key=appraiser.experience.use_of)
            gain = _REMOVAL_GAIN * (1 - 2 * appraiser.experience.use_of(weakest)) + appraiser.deed_gain(state, "remove")
            yield Plan(
                gain - self._burden(game, shopping.removal_price(content, state)), RemoveVial(state.deck.index(weakest))
            )

    def _purchases(self, game: LabGame, slot: int, offer: Offer) -> Iterator[Plan]:
        state, appraiser = game.state, self.appraiser
        cost = shopping.price(game.content, state, offer)
        if offer.kind not in ("pack", "modifier"):
            yield from self._acquisitions(game, Buy(slot))
        elif cost > state.money:
            return
        elif offer.kind == "pack":
            yield Plan(
                max(self._pack_gain(game, game.content.packs[offer.id]), appraiser.deed_gain(state, "skip"))
                - self._burden(game, cost),
                Buy(slot),
            )
        elif plain := [vial for vial in state.deck if vial.modifier is None]:
            worth = appraiser.modifier_gain(state, offer.id) * _USE_OF_BEST_VIAL - self._burden(game, cost)
            yield Plan(worth, Buy(slot, state.deck.index(max(plain, key=appraiser.experience.use_of))))

    def _pack_gain(self, game: LabGame, pack: Pack) -> float:
        """More for a kind of vial that has served better than the deck's average, and less as the deck thickens."""
        content, deck, use_of = game.content, game.state.deck, self.appraiser.experience.use_of
        stock = [Vial(vial.id, vial.amount) for vial in content.open_vials(game.state.locked)]
        held = [vial for vial in stock if is_stuff(content.chemistry.material(vial.material), pack.of)]
        promise = fmean(map(use_of, held)) / max(fmean(map(use_of, deck)), 0.1) + _MODIFIER_PROMISE * pack.modified
        return _PACK_GAIN * promise / len(deck) * sqrt(game.stats.pack_choices)

    def _acquisitions(self, game: LabGame, take: Buy | Pick) -> Iterator[Plan]:
        """Taking it outright, or when the slots are full, in place of the catalyst that would be least missed."""
        state = game.state
        offer = shopping.shop_of(state).offers[take.slot] if isinstance(take, Buy) else None
        if len(state.catalysts) < game.stats.slots or (offer and offer.kind != "catalyst"):
            yield from self._tried(game, [take])
            return
        slots = range(len(state.catalysts))
        dearest = max(shopping.sell_price(game.content, state, slot) for slot in slots)
        if not offer or state.money + dearest >= shopping.price(game.content, state, offer):
            yield from self._tried(game, [Sell(self.appraiser.least_missed(state)), take])

    def _tried(self, game: LabGame, route: list[Action]) -> Iterator[Plan]:
        trial = game.copy()
        for action in route:
            if trial.refusal(action):
                return
            trial.apply(action)
        cost = game.state.money - trial.state.money
        arrangements = [trial]
        for move in () if isinstance(route[0], MoveCatalyst) else _moves(trial):
            arrangements.append(trial.copy())
            arrangements[-1].apply(move)
        gain = max(
            self.appraiser.gain(game.state, replace(each.state, money=game.state.money)) for each in arrangements
        )
        yield Plan(gain - self._burden(game, cost), route[0], trial)

    def _burden(self, game: LabGame, cost: int) -> float:
        """Money that earns interest is dear; money above that, or in the last shops, is nearly free."""
        stats, state = game.stats, game.state
        rounds_ahead = final_round(game.content) - state.round_index
        reserve = stats.interest_step * min(stats.interest_cap, max(rounds_ahead - 1, 0))
        spare = min(max(state.money - reserve, 0), max(cost, 0))
        return spare * _SPARE_DOLLAR + (cost - spare) * DOLLAR * self.thrift


def _worth(plan: Plan) -> float:
    return plan.worth


def _moves(game: LabGame) -> Iterator[MoveCatalyst]:
    """Order matters most to a catalyst that copies its neighbour."""
    held = game.state.catalysts
    for slot, catalyst in enumerate(held):
        if any(isinstance(effect, Copy) for effect in game.content.catalysts[catalyst.id].effects):
            yield from (MoveCatalyst(slot, to) for to in range(len(held) - 1) if to != slot)


def _moves_before_boss(game: LabGame) -> Iterator[MoveCatalyst]:
    """Any catalyst may be the one to give up to a boss that mutes a slot."""
    slots = range(len(game.state.catalysts))
    muted = rules_with(game.content, game.state, game.state.bosses).muted_slots
    return (MoveCatalyst(slot, to) for to in slots if to in muted for slot in slots if slot != to)
