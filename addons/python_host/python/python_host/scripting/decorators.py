"""The decorators that a script puts on its class and methods."""

from collections.abc import Callable
from typing import TypeVar, overload
from weakref import WeakKeyDictionary, WeakSet

from python_host.bindings.base import EngineObject

_Class = TypeVar("_Class", bound=type[EngineObject])
_Function = TypeVar("_Function", bound=Callable[..., object])

script_icons: WeakKeyDictionary[type, str] = WeakKeyDictionary()  # Has a key for every @gdclass.
private_functions: WeakSet[Callable[..., object]] = WeakSet()


@overload
def gdclass(cls: _Class) -> _Class: ...
@overload
def gdclass(*, icon: str | None = None) -> Callable[[_Class], _Class]: ...
def gdclass(cls: _Class | None = None, icon: str | None = None) -> _Class | Callable[[_Class], _Class]:
    """Mark the class that a script attaches to its node. It must be named like the file."""

    def mark(marked: _Class) -> _Class:
        if not issubclass(marked, EngineObject):
            raise TypeError(f"@gdclass {marked.__name__} must extend an engine class")
        script_icons[marked] = icon or ""
        return marked

    return mark if cls is None else mark(cls)


def private(func: _Function) -> _Function:
    """Keep a method out of the editor's lists. It can still be called and connected."""
    private_functions.add(func)
    return func
