"""Builds the Python class for each engine class."""

from functools import partial
from typing import Any

import _godot

from python_host.api import Record, engine_api, offered_methods, offered_properties, python_name
from python_host.bindings.base import EngineObject
from python_host.bindings.methods import Kind, as_attribute, bind

_classes: dict[str, type] = {}


class _SignalAttribute:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, instance: Any, owner: type) -> object:
        from python_host.scripting.signals import BuiltinSignal  # It is built on these classes.

        return self if instance is None else BuiltinSignal.of(instance, self._name)


def _do_nothing(self: object, *arguments: object) -> None:
    """Stands for each virtual method, so that an override may call super()."""


def _methods(record: Record) -> dict[str, object]:
    name = record["name"]
    records = {method["name"]: method for method in offered_methods(record)}
    # In py4godot, changing `x` on the result of get_position() moves the node.
    setters = {
        item["getter"]: records.get(item.get("setter", "").removeprefix("_"))
        for item in record.get("properties", ())
        if "index" not in item and "getter" in item
    }
    methods: dict[str, object] = {}
    for method in records.values():
        if method["is_virtual"]:
            methods[method["name"]] = _do_nothing
            continue
        setter = setters.get(method["name"])
        write_back = bind(Kind.OBJECT_METHOD, name, setter) if setter else None
        methods[python_name(method["name"])] = as_attribute(bind(Kind.OBJECT_METHOD, name, method, write_back), method)
    return methods


def _property(cls: Any, record: Record) -> property:
    def accessor(role: str) -> Any:
        method = getattr(cls, python_name(record.get(role, "").removeprefix("_")), None)
        return method if isinstance(method, _godot.Method) else None

    name, getter, setter = record["name"], accessor("getter"), accessor("setter")
    read, write = getter, setter
    if "index" in record:
        read = getter and (lambda self: getter(self, record["index"]))
        write = setter and (lambda self, value: setter(self, record["index"], value))
    # Some accessors are hidden from extensions, but the property can still be reached by name.
    if not getter:
        read = lambda self: cls.get(self, name)  # noqa: E731
    if not setter and record.get("setter"):
        write = lambda self, value: _godot.rewrap(self).set_indexed(name, value)  # noqa: E731
    return property(read, write)


def _build(name: str) -> type:
    api = engine_api()
    record = api.engine_class(name)
    namespace = {"__slots__": (), "__module__": f"py4godot.classes.{name}", "_engine_name": name, **_methods(record)}
    for constant in record.get("constants", ()):
        namespace[constant["name"]] = constant["value"]
    for signal in record.get("signals", ()):
        namespace.setdefault(signal["name"], _SignalAttribute(signal["name"]))
    if name in api.singletons:
        namespace["instance"] = staticmethod(partial(_godot.singleton, api.singletons[name]))
    cls = type(name, (engine_class(record["inherits"]) if "inherits" in record else EngineObject,), namespace)
    for item in offered_properties(record):
        setattr(cls, python_name(item["name"]), _property(cls, item))
    return cls


def engine_class(name: str) -> type:
    # setdefault, so that two threads that both built the class agree on one.
    return _classes.get(name) or _classes.setdefault(name, _build(name))


def class_for_name(name: str) -> type:
    """An object of a class that the dump lacks, such as an extension's, is wrapped as its nearest known base."""
    while name not in engine_api().class_names:
        name = _godot.singleton("ClassDB").get_parent_class(name) or "Object"
    return engine_class(name)
