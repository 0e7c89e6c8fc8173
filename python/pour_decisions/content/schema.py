"""The building blocks of every model that a file is bound to."""

from collections.abc import Iterable
from typing import Annotated, Any, Protocol, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    StringConstraints,
    model_validator,
)
from pydantic_core import CoreSchema

from pour_decisions.content.restraint import restrained


def fold(value: Any) -> Any:
    """Ids and keywords ignore letter case and outer spaces."""
    return value.strip().lower() if isinstance(value, str) else value


Folded = BeforeValidator(fold)
Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=48), Folded]
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-f]{6}$"), Folded]


def fold_keys(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    folded = {}
    for key, value in data.items():
        if fold(key) in folded:
            raise ValueError(f"the key '{fold(key)}' is repeated in another letter case")
        folded[fold(key)] = value
    return folded


class Model(BaseModel):
    """Frozen, and strict about unknown keys: a misspelt key must not pass for a default."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    _fold_keys = model_validator(mode="before")(fold_keys)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return restrained(source, handler)


class DataFile(Model):
    version: int = Field(1, ge=1, le=1, description="The file's format version.")


class Identified(Protocol):
    @property
    def id(self) -> str: ...


IdentifiedT = TypeVar("IdentifiedT", bound=Identified)


def by_id(items: Iterable[IdentifiedT]) -> dict[str, IdentifiedT]:
    return {item.id: item for item in items}
