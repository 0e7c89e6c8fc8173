"""The number on a catalyst's card."""

from typing import Literal, NamedTuple

from pour_decisions.content.effects import Bonus, Change
from pour_decisions.content.lab_content import LabContent
from pour_decisions.content.measures import Scope
from pour_decisions.lab.measures import amount_of
from pour_decisions.lab.moment import Moment
from pour_decisions.lab.rulebook import rules_now
from pour_decisions.lab.state import Phase, RunState


class LiveValue(NamedTuple):
    """`fired` counts the firings of a catalyst that has no number of its own; `passive` has no amount."""

    kind: Literal["chips", "mult", "xmult", "money", "fired", "passive", "muted"]
    amount: float = 0
    every: int = 0
    """If not 0, the amount is a rate: so much for this many of something that is not yet known."""


def live_value(content: LabContent, state: RunState, slot: int) -> LiveValue:
    rules = rules_now(content, state)
    if slot in rules.muted_slots:
        return LiveValue("muted")
    own = [rule for listed in rules.by_trigger.values() for rule in listed if rule.source.slot == slot]
    known = Scope.ROUND if state.phase == Phase.POURING else Scope.RUN
    for rule in own:
        effect = rule.effect
        if not isinstance(effect, Bonus | Change):
            continue
        match effect.do:
            case "chips" | "mult" | "xmult" | "money" as kind:
                if effect.per and effect.per.spec.scope > known:
                    return LiveValue(kind, effect.value, effect.every)
                return LiveValue(kind, amount_of(effect, Moment(rules, state), rule.counter_slot))
    catalyst = state.catalysts[slot]
    return LiveValue("fired", catalyst.fired) if can_fire(content, catalyst.id) else LiveValue("passive")


def can_fire(content: LabContent, catalyst_id: str) -> bool:
    """One that only changes a number or the physics is simply always on."""
    return any(effect.do not in ("stat", "physics", "counts_as") for effect in content.catalysts[catalyst_id].effects)
