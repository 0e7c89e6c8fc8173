"""Turns a run's state into the plain data that a person edits, and back."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from pour_decisions.content.documents import explain
from pour_decisions.content.schema import fold_keys
from pour_decisions.core.errors import SnapshotError
from pour_decisions.core.game import Snapshot
from pour_decisions.shrine.battle.battle import Battle
from pour_decisions.shrine.content import ShrineContent
from pour_decisions.shrine.levels import make_offer
from pour_decisions.shrine.planning import defence_plan
from pour_decisions.shrine.site import in_order
from pour_decisions.shrine.soundness import faults
from pour_decisions.shrine.state import Phase, ShrineState

_SAME_FAULT = {"unexpected_keyword_argument": "extra_forbidden", "dataclass_type": "dict_type"}


@cache
def _adapter() -> TypeAdapter[ShrineState]:
    return TypeAdapter(ShrineState)


def without_battle(state: ShrineState) -> Snapshot:
    snapshot: Snapshot = _adapter().dump_python(state, mode="json", exclude_defaults=True)
    return snapshot


def to_snapshot(state: ShrineState) -> Snapshot:
    return without_battle(state) | ({"battle": state.battle.snapshot()} if state.battle else {})


def from_snapshot(content: ShrineContent, snapshot: Snapshot) -> ShrineState:
    plain = _folded(snapshot)
    fought = plain.pop("battle", None)
    state = _validated(plain)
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


def _validated(plain: Snapshot) -> ShrineState:
    try:
        return _adapter().validate_python(plain)
    except ValidationError as error:
        # A misspelt key also shows up as a missing one; the misspelling is the cause.
        details = min(error.errors(), key=lambda details: details["type"] != "unexpected_keyword_argument")
        details["type"] = _SAME_FAULT.get(details["type"], details["type"])
        raise SnapshotError(explain(details), *details["loc"]) from error


def _restored_battle(content: ShrineContent, state: ShrineState, fought: Any) -> Battle:
    if not isinstance(fought, dict):
        raise SnapshotError("battle: should be a mapping of keys to values", "battle")
    try:
        return Battle.restore(content.battle, defence_plan(content, state), fought)
    except SnapshotError as error:
        raise SnapshotError(error.cause, "battle", *error.location) from error


def _folded(value: Any, *location: str | int) -> Any:
    """Keys ignore letter case."""
    if isinstance(value, list):
        return [_folded(item, *location, index) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    try:
        return {key: _folded(item, *location, key) for key, item in fold_keys(value).items()}
    except ValueError as error:
        raise SnapshotError(str(error), *location) from error
