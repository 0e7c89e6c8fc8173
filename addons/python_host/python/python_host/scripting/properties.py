"""Exported properties, and the engine's description of any named, typed value."""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar, cast

import _godot
from py4godot.classes.core import Array, Dictionary, NodePath, StringName
from py4godot.classes.Node import Node
from py4godot.classes.Object import Object
from py4godot.classes.Resource import Resource
from py4godot.enums.enums import PropertyHint, PropertyUsageFlags

from python_host.api import PRIMITIVES, engine_api
from python_host.scripting.hints import BaseHint

_T = TypeVar("_T")
_PRIMITIVE_NAMES = {python_type: name for name, python_type in PRIMITIVES.items()}
_EXPORTED = PropertyUsageFlags.PROPERTY_USAGE_DEFAULT | PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE


class PropertyInfo(NamedTuple):
    """The engine's own field names, in the order that members.c reads them."""

    name: str
    type: int = 0
    class_name: str = ""
    hint: int = PropertyHint.PROPERTY_HINT_NONE
    hint_string: str = ""
    usage: int = PropertyUsageFlags.PROPERTY_USAGE_NIL_IS_VARIANT


def describe(name: str, annotation: object) -> PropertyInfo:
    """An annotation that the engine has no type for is described as a Variant, type 0."""
    api = engine_api()
    if not isinstance(annotation, type):
        return PropertyInfo(name)
    if annotation in _PRIMITIVE_NAMES or issubclass(annotation, _godot.Value):
        type_name = _PRIMITIVE_NAMES.get(annotation, annotation.__name__)
        return PropertyInfo(name, api.type_code(type_name), usage=_EXPORTED)
    if not issubclass(annotation, Object):
        return PropertyInfo(name)
    hint = PropertyHint.PROPERTY_HINT_NONE
    if issubclass(annotation, Node):
        hint = PropertyHint.PROPERTY_HINT_NODE_TYPE
    elif issubclass(annotation, Resource):
        hint = PropertyHint.PROPERTY_HINT_RESOURCE_TYPE
    class_name = annotation._engine_name
    return PropertyInfo(name, api.type_code("Object"), class_name, hint, class_name, _EXPORTED)


@dataclass(frozen=True)
class Declaration:
    python_type: Any
    default: Any
    hint: BaseHint | None = None

    def info(self, name: str) -> PropertyInfo:
        info = describe(name, self.python_type)
        if self.hint is None or not self.hint.hint:
            return info
        hint = self.hint.hint
        if hint == PropertyHint.PROPERTY_HINT_ENUM_SUGGESTION and self.python_type is int:
            hint = PropertyHint.PROPERTY_HINT_ENUM  # The inspector suggests only for text.
        return info._replace(hint=hint, hint_string=self.hint.hint_string)

    def fresh_default(self) -> Any:
        """Return a default that no other instance shares."""
        kind, default = self.python_type, self.default
        if default is None:
            if issubclass(kind, Object):
                return None
            return kind() if kind in _PRIMITIVE_NAMES else kind.new0()
        if kind is float and isinstance(default, int):
            return float(default)
        if kind in (NodePath, StringName) and isinstance(default, str):
            return kind.new2(default)
        if not isinstance(default, kind):
            raise TypeError(f"the default {default!r} is not a {kind.__name__}")
        if isinstance(default, Array | Dictionary):
            return default.duplicate(True)
        return kind.new1(default) if isinstance(default, _godot.Value) else default


def gdproperty(type_: type[_T], defaultval: _T | None, hint: BaseHint | None = None) -> _T:
    """Export a property with a hint. On an instance the attribute holds the value, hence the return type."""
    if not describe("", type_).type:
        raise TypeError(f"the engine has no property type for {type_!r}")
    return cast(_T, Declaration(type_, defaultval, hint))
