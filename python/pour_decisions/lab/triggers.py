"""Effects that change the run itself: money, counters, pours, swaps and vials."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from pour_decisions.content.effects import Change, Conditional
from pour_decisions.lab.events import Triggered
from pour_decisions.lab.measures import amount_of, holds
from pour_decisions.lab.moment import Moment
from pour_decisions.lab.rulebook import Rule
from pour_decisions.lab.state import OwnedCatalyst, RunState, Source


@dataclass
class Outcome:
    events: list[Triggered] = field(default_factory=list)
    discards: int = 0
    """Other vials that must leave the hand."""
    refill: bool = False
    """The poured vial stays in the hand."""


def fire(trigger: str, moment: Moment, state: RunState) -> Outcome:
    """Runs every change that waits for `trigger`. Money at a round's end is only reported: the cash-out pays it."""
    outcome = Outcome()
    expired = set()
    for rule in moment.rules.at(trigger):
        effect = rule.effect
        if not isinstance(effect, Change) or not holds(rule, moment):
            continue
        amount = _carry_out(effect, int(amount_of(effect, moment, rule.counter_slot)), rule, moment, state)
        if amount:
            outcome.events.append(Triggered(rule.source, effect.do, amount))
            outcome.discards += amount * (effect.do == "discard")
            outcome.refill |= effect.do == "refill"
            mark_spent(state, [rule])
            if effect.do == "expire":
                expired.add(rule.source.slot)
    # A counter that moved has not yet paid anything, so it does not count as firing.
    count_firings(state, (event.source for event in outcome.events if event.deed not in ("grow", "reset")))
    state.catalysts = tuple(catalyst for slot, catalyst in enumerate(state.catalysts) if slot not in expired)
    return outcome


def mark_spent(state: RunState, rules: Iterable[Rule]) -> None:
    if state.round:
        state.round.spent += tuple(
            rule.key for rule in rules if isinstance(rule.effect, Conditional) and rule.effect.once
        )


def count_firings(state: RunState, sources: Iterable[Source]) -> None:
    slots = {source.slot for source in sources}
    state.catalysts = tuple(
        OwnedCatalyst(held.id, held.paid, held.counter, held.fired + 1) if slot in slots else held
        for slot, held in enumerate(state.catalysts)
    )


def _carry_out(effect: Change, amount: int, rule: Rule, moment: Moment, state: RunState) -> int:
    """How much really changed. Nothing goes below zero."""
    slot, played = rule.source.slot, state.round
    match effect.do:
        case "money" if effect.on != "round_end":
            amount = max(amount, -state.money)
            state.money += amount
        case "grow" | "reset" if slot is not None:
            catalyst = state.catalysts[slot]
            amount = -catalyst.counter if effect.do == "reset" else max(amount, -catalyst.counter)
            grown = replace(catalyst, counter=catalyst.counter + amount)
            state.catalysts = (*state.catalysts[:slot], grown, *state.catalysts[slot + 1 :])
        case "pours" if played:
            amount = max(amount, min(1 - played.pours_left, 0))
            played.pours_left += amount
        case "swaps" if played:
            amount = max(amount, -played.swaps_left)
            played.swaps_left += amount
        case "enlarge":
            place = state.current_round.hand[moment.pour.slot]
            vial = state.deck[place]
            amount = max(min(amount, moment.content.rules.largest_vial - vial.amount), 0)
            state.deck = (*state.deck[:place], replace(vial, amount=vial.amount + amount), *state.deck[place + 1 :])
        case "duplicate":
            state.current_round.discards += (len(state.deck),)
            state.deck += (moment.pour.vial,)
    return amount
