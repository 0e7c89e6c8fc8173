"""A game's state, a tree of dataclasses, as the plain data of a save. It is read as leniently as any other file."""

from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, GetPydanticSchema, TypeAdapter, ValidationError

from pour_decisions.content.documents import explain, first_cause
from pour_decisions.content.restraint import restrained
from pour_decisions.content.schema import fold_keys
from pour_decisions.core.errors import SnapshotError
from pour_decisions.core.game import Snapshot
from pour_decisions.core.seeds import normalise_seed

StateT = TypeVar("StateT")

Seed = Annotated[str, AfterValidator(normalise_seed)]
Count = Annotated[int, Field(ge=0, le=2 * 10**12)]
"""Not a power of ten, so that a save with all nines typed in still opens after it has earned more."""

# Its keys are the letters of a drawing, where `a` and `A` differ.
_KEEPS_CASE = "legend"


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(Annotated[kind, GetPydanticSchema(restrained)])


def plain_state(state: object, **omitting: Any) -> Snapshot:
    """`omitting` takes pydantic's `exclude_none` or `exclude_defaults`."""
    kind: Any = type(state)
    snapshot: Snapshot = _adapter(kind).dump_python(state, mode="json", **omitting)
    return snapshot


def read_state(kind: type[StateT], snapshot: Snapshot, context: object = None) -> StateT:
    """Checks types and ranges; whether the state makes sense is the mode's to judge. Raises SnapshotError."""
    hashable: Any = kind
    try:
        state: StateT = _adapter(hashable).validate_python(with_folded_keys(snapshot), context=context)
    except ValidationError as error:
        details = first_cause(error)
        raise SnapshotError(explain(details), *details["loc"]) from error
    return state


def with_folded_keys(value: Any, *location: str | int) -> Any:
    """At every depth. Raises SnapshotError for a key that then appears twice."""
    if isinstance(value, list):
        return [with_folded_keys(item, *location, index) for index, item in enumerate(value)]
    if not isinstance(value, dict) or location[-1:] == (_KEEPS_CASE,):
        return value
    try:
        return {key: with_folded_keys(item, *location, key) for key, item in fold_keys(value).items()}
    except ValueError as error:
        raise SnapshotError(str(error), *location) from error
