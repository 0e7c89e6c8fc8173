"""Registers Python classes with the engine and makes their objects."""

from functools import cache
from typing import Any, TypeVar

import _godot
from py4godot.classes.Object import Object
from py4godot.classes.ScriptLanguage import ScriptLanguage

from python_host.api import TypeCode, engine_api, return_type

_Class = TypeVar("_Class", bound=Object)


def _type_code(name: str | None) -> int:
    api = engine_api()
    if name in api.class_names and api.engine_class(name)["is_refcounted"]:
        return TypeCode.REFERENCE
    return api.type_code(name)


def register_class(cls: type[Object]) -> None:
    """A required virtual that `cls` leaves out answers with an empty value."""
    virtuals = tuple(
        (
            method["name"],
            vars(cls).get(method["name"]),
            tuple(_type_code(argument["type"]) for argument in method.get("arguments", ())),
            _type_code(return_type(method)),
        )
        for method in engine_api().engine_class(cls._engine_name)["methods"]
        if method["is_virtual"] and (method["name"] in vars(cls) or method.get("is_required"))
    )
    _godot.register_class(cls, cls.__name__, cls._engine_name, virtuals)


def create(cls: type[Object]) -> Any:
    """Return a wrapper that owns the new object; `peer` gives the Python side, which does not."""
    return _godot.instantiate(cls)


def peer(wrapper: Object | None, cls: type[_Class]) -> _Class | None:
    found = None if wrapper is None else _godot.peer_of(wrapper)
    return found if isinstance(found, cls) else None


@cache
def language() -> ScriptLanguage:
    from python_host.engine.language import PythonLanguage  # It and its scripts refer to each other.

    return ScriptLanguage.cast(create(PythonLanguage))
