"""Builds the value types of `py4godot.classes.core`."""

from collections.abc import Iterable, Iterator
from typing import Any

import _godot

from python_host.api import (
    BUFFER_TYPES,
    OPERATORS,
    Record,
    engine_api,
    offered_members,
    offered_methods,
    offered_operators,
    python_name,
)
from python_host.bindings.methods import Kind, as_attribute, bind

_classes: dict[str, type] = {}


class _Constant:
    """Gives a fresh value each time, so that nobody can change `Vector2.ZERO`."""

    def __init__(self, variant_type: int, name: str) -> None:
        self._key = variant_type, name

    def __get__(self, instance: object, owner: type) -> object:
        return _godot.constant(*self._key)


def _iterate(array: Any) -> Iterator[Any]:
    index = 0
    while index < array.size():
        yield array[index]
        index += 1


def _to_list(array: Any) -> list[Any]:
    return [array[index] for index in range(array.size())]


def _from_list(cls: Any, values: Iterable[object]) -> Any:
    array = cls.new0()
    for value in values:
        array.push_back(value)
    return array


def _from_memory_view(cls: Any, memory_view: memoryview) -> Any:
    array = cls.new0()
    _godot.fill(array, memory_view)
    return array


def _get_memory_view(array: _godot.Value) -> memoryview:
    return _godot.memory_view(array)


def _signature(name: str, **arguments: str) -> Record:
    return {"name": name, "arguments": [{"name": key, "type": type_name} for key, type_name in arguments.items()]}


def _constructors(name: str, record: Record) -> Iterator[tuple[str, object]]:
    for constructor in record["constructors"]:
        signature = constructor | {"name": f"new{constructor['index']}", "is_static": True, "return_type": name}
        yield signature["name"], staticmethod(bind(Kind.CONSTRUCTOR, name, signature))


def _members(name: str, record: Record) -> Iterator[tuple[str, object]]:
    for member in offered_members(record):
        setter = bind(Kind.SET_MEMBER, name, _signature(member["name"], value=member["type"]))
        getter = bind(Kind.GET_MEMBER, name, _signature(member["name"]), write_back=setter)
        yield member["name"], property(getter, setter)


def _operators(name: str, record: Record) -> Iterator[tuple[str, object]]:
    for symbol in offered_operators(record):
        method, operator = OPERATORS[symbol]
        signature = _signature(method) if symbol == "unary-" else _signature(method, other="Variant")
        yield method, bind(Kind.OPERATOR, name, signature | {"index": operator})


def _container_methods(name: str, record: Record) -> Iterator[tuple[str, object]]:
    is_array = name.endswith("Array")
    if is_array or record["is_keyed"]:
        key, item = "int" if is_array else "Variant", record["indexing_return_type"]
        yield "__getitem__", bind(Kind.GET_ITEM, name, _signature("__getitem__", key=key))
        yield "__setitem__", bind(Kind.SET_ITEM, name, _signature("__setitem__", key=key, value=item))
        yield "__iter__", _iterate if is_array else None
    if is_array:
        yield "to_list", _to_list
        yield "from_list", classmethod(_from_list)
    if name in BUFFER_TYPES:
        yield "get_memory_view", _get_memory_view
        yield "from_memory_view", classmethod(_from_memory_view)


def _build(name: str) -> type:
    api = engine_api()
    record = api.value_type(name)
    namespace: dict[str, object] = {"__slots__": (), "__module__": "py4godot.classes.core"}
    for method in offered_methods(record):
        namespace[python_name(method["name"])] = as_attribute(bind(Kind.VALUE_METHOD, name, method), method)
    for constant in record.get("constants", ()):
        namespace[constant["name"]] = _Constant(api.type_code(name), constant["name"])
    for part in (_constructors, _members, _operators, _container_methods):
        namespace.update(part(name, record))
    return type(name, (_godot.Value,), namespace)


def value_class(name: str) -> type:
    # setdefault, so that two threads that both built the class agree on one.
    return _classes.get(name) or _classes.setdefault(name, _build(name))


def class_for_type(variant_type: int) -> type:
    return value_class(engine_api().variant_types[variant_type])
