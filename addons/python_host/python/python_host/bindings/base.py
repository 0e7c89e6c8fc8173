"""What every engine class has besides the engine's own methods."""

from typing import Any, ClassVar, Self

import _godot


def is_engine_class(cls: type) -> bool:
    """Tell a generated class from a script's class, which only inherits the name."""
    return "_engine_name" in vars(cls)


def check_extends(cls: type, wrapper: _godot.Wrapper) -> None:
    """Raise unless the object is of every engine class that `cls` extends."""
    actual = type(_godot.rewrap(wrapper))
    for base in filter(is_engine_class, cls.__mro__):
        if not issubclass(actual, base):
            raise TypeError(f"{cls.__name__} needs a {base.__name__}, but this object is a {actual.__name__}")


class EngineObject(_godot.Wrapper):
    __slots__ = ()
    _engine_name: ClassVar[str]

    def __init__(self) -> None:
        if _godot.object_id(self):
            return  # A script's instance, whose object the engine has made.
        cls = type(self)
        if not is_engine_class(cls):
            raise TypeError(f"{cls.__name__} is a script: instantiate a scene that uses it, or call set_script()")
        class_db = _godot.singleton("ClassDB")
        if not class_db.can_instantiate(cls._engine_name):
            raise TypeError(f"{cls.__name__} cannot be instantiated")
        _godot.adopt(self, class_db.instantiate(cls._engine_name))

    @classmethod
    def new(cls) -> Self:
        return cls()

    @classmethod
    def cast(cls, other: _godot.Wrapper) -> Self:
        if not is_engine_class(cls):
            raise TypeError(f"{cls.__name__} is a script: use get_pyscript() to reach its instance")
        wrapper = _godot.rewrap(other)
        if not isinstance(wrapper, cls):
            raise TypeError(f"cannot cast {type(wrapper).__name__} to {cls.__name__}")
        return wrapper

    def get_pyscript(self) -> Any:
        """Return the instance of this object's Python script, or None."""
        from python_host.engine.registry import language  # It is built on these classes.

        return _godot.script_instance_of(self, language())

    def destroy(self) -> None:
        """Free the object now."""
        target = _godot.rewrap(self)
        if target.is_class("RefCounted"):
            raise TypeError(f"a {type(target).__name__} is freed when its last reference goes")
        for running in _godot.running_instances():
            both_nodes = target.is_class("Node") and running.is_class("Node")
            if _godot.object_id(running) == _godot.object_id(target) or (both_nodes and target.is_ancestor_of(running)):
                raise RuntimeError(f"{running!r} is in the middle of a callback: use queue_free()")
        target.call("free")
