"""Reads the methods, properties and signals out of a script's class."""

import inspect
import sys
from types import FunctionType
from typing import Any, NamedTuple, get_type_hints

import _godot
from py4godot.classes.Object import Object

from python_host.bindings.base import EngineObject, check_extends, is_engine_class
from python_host.scripting.decorators import private_functions, script_icons
from python_host.scripting.properties import Declaration, PropertyInfo, describe
from python_host.scripting.signals import SignalDeclaration


class MethodInfo(NamedTuple):
    """In the order that members.c reads."""

    name: str
    arguments: tuple[PropertyInfo, ...]
    returned: PropertyInfo
    is_listed: bool


def _describe_method(name: str, function: FunctionType) -> MethodInfo:
    code = inspect.unwrap(function).__code__
    try:
        hints = get_type_hints(function)
    except (NameError, TypeError):
        hints = {}  # It names a class that is imported only for type checking.
    arguments = tuple(describe(argument, hints.get(argument)) for argument in code.co_varnames[1 : code.co_argcount])
    return MethodInfo(name, arguments, describe("", hints.get("return")), function not in private_functions)


def _annotations(cls: type) -> dict[str, Any]:
    try:
        return get_type_hints(cls)
    except NameError as error:
        error.add_note(
            f"py4godot evaluates every annotation in the body of {cls.__name__} ({sys.modules[cls.__module__]}). "
            "Annotate this attribute inside a method instead."
        )
        raise


def _declarations(cls: type, attributes: dict[str, Any]) -> dict[str, Declaration]:
    declared = {
        name: Declaration(annotation, attributes.get(name))
        for name, annotation in _annotations(cls).items()
        if not name.startswith("_") and not name.isupper() and describe(name, annotation).type
    }
    return declared | {name: value for name, value in attributes.items() if isinstance(value, Declaration)}


class ScriptClass:
    def __init__(self, cls: type[Object]) -> None:
        written = [base for base in cls.__mro__ if not is_engine_class(base) and base not in EngineObject.__mro__]
        attributes = {name: value for base in reversed(written) for name, value in vars(base).items()}
        if "_notification" in attributes:
            raise TypeError(f"py4godot never calls {cls.__name__}._notification: use a signal or another callback")

        self.cls = cls
        self.icon = script_icons[cls]
        self.methods = {
            name: _describe_method(name, value)
            for name, value in attributes.items()
            if isinstance(value, FunctionType) and not name.startswith("__")
        }
        self.signals = {name: value for name, value in attributes.items() if isinstance(value, SignalDeclaration)}
        self.properties = _declarations(cls, attributes)
        for name, declaration in self.properties.items():
            try:
                declaration.fresh_default()
            except TypeError as error:
                raise TypeError(f"{cls.__name__}.{name}: {error}") from None
        self.property_infos = tuple(declaration.info(name) for name, declaration in self.properties.items())
        self.members = _godot.MemberTable(tuple(self.methods.values()), self.property_infos, tuple(self.signals))

    def instantiate(self, owner: Object) -> Object:
        check_extends(self.cls, owner)
        instance = _godot.wrap_weakly(self.cls, owner)
        self.cls.__init__(instance)
        # As in py4godot, class defaults override __init__, and the scene's values then override both.
        for name, declaration in self.properties.items():
            setattr(instance, name, declaration.fresh_default())
        return instance
