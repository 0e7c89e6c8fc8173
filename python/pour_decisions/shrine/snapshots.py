"""Turns a run's state into the plain data that a person edits, and back."""

from typing import Any

from pour_decisions.content.states import plain_state, read_state, with_folded_keys
from pour_decisions.core.errors import SnapshotError
from pour_decisions.core.game import Snapshot
from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.levels import make_offer
from pour_decisions.shrine.planning import defence_plan
from pour_decisions.shrine.site import in_order
from pour_decisions.shrine.soundness import faults
from pour_decisions.shrine.state import Phase, ShrineState


def without_battle(state: ShrineState) -> Snapshot:
    return plain_state(state, exclude_defaults=True)


def to_snapshot(state: ShrineState) -> Snapshot:
    return without_battle(state) | ({"battle": state.battle.snapshot()} if state.battle else {})


def from_snapshot(content: ShrineContent, snapshot: Snapshot) -> ShrineState:
    plain = with_folded_keys(snapshot)
    fought = plain.pop("battle", None)
    state = read_state(ShrineState, plain)
    for fault in faults(content, state):
        raise fault
    state.buildings, state.ruins = in_order(set(state.buildings)), in_order(set(state.ruins))
    if (state.phase == Phase.DEFENCE) != (fought is not None):
        raise SnapshotError("the key 'battle' belongs to the phase 'defence', which needs it", "phase")
    if fought is not None:
        state.battle = _restored_battle(content, state, fought)
    # Experience that was edited in earns its choice at once.
    make_offer(content, state)
    return state


def _restored_battle(content: ShrineContent, state: ShrineState, fought: Any) -> Battle:
    if not isinstance(fought, dict):
        raise SnapshotError("battle: should be a mapping of keys to values", "battle")
    try:
        return Battle.restore(content.battle, defence_plan(content, state), fought)
    except SnapshotError as error:
        raise SnapshotError(error.cause, "battle", *error.location) from error
