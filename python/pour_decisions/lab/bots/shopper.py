"""Chooses in the shop and in packs: whatever adds most for its price."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pour_decisions.lab import shopping
from pour_decisions.lab.actions import Action, Buy, LeaveShop, Pick, RemoveVial, Reroll, Sell, SkipPack
from pour_decisions.lab.bots.appraisal import DOLLAR, Appraiser
from pour_decisions.lab.game import LabGame
from pour_decisions.lab.schedule import final_round
from pour_decisions.lab.state import Offer, OpenPack

# What each is taken to add to the score, before seeing what turns up.
_PACK_GAIN = 0.04
_REMOVAL_GAIN = 0.025
_REROLL_GAIN = 0.07
_REROLL_GAIN_WITH_FREE_SLOT = 0.13
_RESERVE_AFTER_REROLL = 5
_USE_OF_BEST_VIAL = 0.15
_SPARE_DOLLAR = DOLLAR / 5
_BEAM_WIDTH = 3


class Plan(NamedTuple):
    worth: float
    first_step: Action
    outcome: LabGame | None = None
    """The shop once the plan is carried out, unless chance decides that."""


def shop(game: LabGame, appraiser: Appraiser, purchases_ahead: int = 0) -> Action:
    return _best_plan(game, appraiser, purchases_ahead).first_step


def _best_plan(game: LabGame, appraiser: Appraiser, purchases_ahead: int) -> Plan:
    """Looking ahead, the best few plans are each credited with the best that the remaining money then allows."""
    plans = sorted([Plan(0, LeaveShop()), *_plans(game, appraiser)], key=lambda plan: plan.worth, reverse=True)
    if not purchases_ahead or plans[0].outcome is None:
        return plans[0]
    extended = (
        plan._replace(worth=plan.worth + _best_plan(plan.outcome, appraiser, purchases_ahead - 1).worth)
        for plan in plans[:_BEAM_WIDTH]
        if plan.outcome and plan.worth > 0
    )
    return max(extended, key=lambda plan: plan.worth, default=plans[0])


def choose_from_pack(game: LabGame, appraiser: Appraiser) -> Action:
    state = game.state
    pack = state.pack or OpenPack()
    if pack.catalysts:
        plans = (plan for choice in range(len(pack.catalysts)) for plan in _acquisitions(game, appraiser, Pick(choice)))
        return max([Plan(0, SkipPack()), *plans], key=lambda plan: plan.worth).first_step
    strengths = [appraiser.strength(state, vial) for vial in pack.vials]
    held = sorted(appraiser.strength(state, vial) for vial in state.deck)
    return Pick(strengths.index(max(strengths))) if max(strengths) > held[len(held) // 2] else SkipPack()


def _plans(game: LabGame, appraiser: Appraiser) -> Iterator[Plan]:
    content, state = game.content, game.state
    for slot, offer in enumerate(shopping.shop_of(state).offers):
        if not offer.sold:
            yield from _purchases(game, appraiser, slot, offer)
    cost = shopping.reroll_price(content, state)
    if state.money >= cost + _RESERVE_AFTER_REROLL:
        gain = _REROLL_GAIN_WITH_FREE_SLOT if len(state.catalysts) < game.stats.slots else _REROLL_GAIN
        yield Plan(gain - _burden(game, cost), Reroll())
    worth = _REMOVAL_GAIN - _burden(game, shopping.removal_price(content, state))
    if worth > 0 and game.refusal(RemoveVial(0)) is None:
        weakest = min(state.deck, key=lambda vial: appraiser.strength(state, vial))
        yield Plan(worth, RemoveVial(state.deck.index(weakest)))


def _purchases(game: LabGame, appraiser: Appraiser, slot: int, offer: Offer) -> Iterator[Plan]:
    state = game.state
    cost = shopping.price(game.content, state, offer)
    if offer.kind not in ("pack", "modifier"):
        yield from _acquisitions(game, appraiser, Buy(slot))
    elif cost > state.money:
        return
    elif offer.kind == "pack":
        yield Plan(_PACK_GAIN - _burden(game, cost), Buy(slot))
    elif plain := [vial for vial in state.deck if vial.modifier is None]:
        worth = appraiser.modifier_gain(state, offer.id) * _USE_OF_BEST_VIAL - _burden(game, cost)
        if worth > 0:
            yield Plan(worth, Buy(slot, state.deck.index(max(plain, key=lambda v: appraiser.strength(state, v)))))


def _acquisitions(game: LabGame, appraiser: Appraiser, take: Buy | Pick) -> Iterator[Plan]:
    """Taking it outright, or when the slots are full, in place of each catalyst."""
    is_catalyst = isinstance(take, Pick) or shopping.shop_of(game.state).offers[take.slot].kind == "catalyst"
    full = is_catalyst and len(game.state.catalysts) >= game.stats.slots
    routes: list[list[Action]] = [[Sell(slot), take] for slot in range(len(game.state.catalysts))] if full else [[take]]
    for route in routes:
        trial = game.copy()
        for action in route:
            if trial.refusal(action):
                break
            trial.apply(action)
        else:
            gain = appraiser.gain(game.state, replace(trial.state, money=game.state.money))
            yield Plan(gain - _burden(game, game.state.money - trial.state.money), route[0], trial)


def _burden(game: LabGame, cost: int) -> float:
    """Money that earns interest is dear; money above that, or in the last shops, is nearly free."""
    stats, state = game.stats, game.state
    rounds_ahead = final_round(game.content) - state.round_index
    reserve = stats.interest_step * min(stats.interest_cap, max(rounds_ahead - 1, 0))
    spare = min(max(state.money - reserve, 0), max(cost, 0))
    return spare * _SPARE_DOLLAR + (cost - spare) * DOLLAR
