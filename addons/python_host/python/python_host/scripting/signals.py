"""Signals: declaring them in a script, and connecting Python functions to them."""

from collections.abc import Callable as Function
from collections.abc import Sequence
from types import MethodType
from typing import Any, NoReturn, Self, overload

import _godot
from py4godot.classes.core import Callable, Signal
from py4godot.classes.Object import Object

from python_host.scripting.properties import describe

Receiver = Function[..., object] | Callable


def _as_callable(function: Receiver) -> Callable:
    if isinstance(function, Callable):
        return function
    if isinstance(function, MethodType):
        owner, name = function.__self__, function.__name__
        if not isinstance(owner, Object):
            raise TypeError(f"cannot connect {function!r}, whose object is not the engine's: wrap it in a lambda")
        if not owner.has_method(name):
            raise TypeError(f"cannot connect {function!r}, which the engine does not know as {name!r}")
        # By name, so that the connection ends when the owner is freed.
        return Callable.new2(owner, name)
    if not callable(function):
        raise TypeError(f"cannot connect a {type(function).__name__}, which is not callable")
    wrapped: Callable = _godot.callable_from(function)
    return wrapped


class _BoundSignal(Signal):
    """Works through its object, so that a freed one raises."""

    __slots__ = ("_name", "_owner")
    _name: str
    _owner: Object

    @classmethod
    def of(cls, owner: Object, name: str) -> Self:
        bound = _godot.retype(Signal.new2(owner, name), cls)
        bound._owner, bound._name = owner, name
        return bound

    def connect(self, function: Receiver, flags: int = 0) -> int:
        return Object.connect(self._owner, self._name, _as_callable(function), flags)

    def disconnect(self, function: Receiver) -> None:
        Object.disconnect(self._owner, self._name, _as_callable(function))


class GDSignal(_BoundSignal):
    """A signal that a script declares."""

    __slots__ = ()

    def emit(self, *arguments: Any) -> None:
        Object.emit_signal(self._owner, self._name, *arguments)


class BuiltinSignal(_BoundSignal):
    """A signal of an engine class."""

    __slots__ = ()

    def emit(self, *arguments: Any) -> NoReturn:
        raise TypeError(f"py4godot cannot emit() an engine signal: use emit_signal({self._name!r})")


class SignalArg:
    def __init__(self, name: str, type_: type) -> None:
        self.info = describe(name, type_)


class SignalDeclaration:
    def __init__(self, arguments: Sequence[SignalArg]) -> None:
        self.arguments = [argument.info for argument in arguments]
        self._name = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: Object, owner: type) -> GDSignal: ...
    def __get__(self, instance: Object | None, owner: type) -> Self | GDSignal:
        return self if instance is None else GDSignal.of(instance, self._name)


def signal(args: Sequence[SignalArg] = ()) -> SignalDeclaration:
    return SignalDeclaration(args)
