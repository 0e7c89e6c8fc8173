"""Describes engine functions to the C core, which checks the arguments and makes the call."""

from enum import IntEnum
from functools import partial

import _godot

from python_host.api import Record, engine_api, python_name, return_type


class Kind(IntEnum):
    """As in method.h."""

    OBJECT_METHOD = 0
    VALUE_METHOD = 1
    CONSTRUCTOR = 2
    UTILITY = 3
    OPERATOR = 4
    GET_MEMBER = 5
    SET_MEMBER = 6
    GET_ITEM = 7
    SET_ITEM = 8


# These wait for a clock, a peer or another thread, which may need the GIL to finish.
_BLOCKING = {
    "EditorFileSystem": {"reimport_files"},
    "ENetConnection": {"service"},
    "Mutex": {"lock"},
    "OS": {"alert", "delay_msec", "delay_usec", "execute", "read_buffer_from_stdin", "read_string_from_stdin"},
    "PacketPeerUDP": {"wait"},
    "RenderingServer": {"force_draw", "force_sync"},
    "ResourceLoader": {"load", "load_threaded_get"},
    "Semaphore": {"wait"},
    "StreamPeer": {"get_data", "put_data"},
    "Thread": {"wait_to_finish"},
    "UPNP": {"discover"},
    "WorkerThreadPool": {"wait_for_group_task_completion", "wait_for_task_completion"},
}


def bind(kind: Kind, owner: str, record: Record, write_back: _godot.Method | None = None) -> _godot.Method:
    """Make the callable for `record`, a method of the class `owner` in the form that the API dump uses."""
    return _godot.Method(record["name"], partial(_describe, kind, owner, record, write_back))


def as_attribute(method: _godot.Method, record: Record) -> object:
    return staticmethod(method) if record.get("is_static") else method


def _python_class(name: str) -> type:
    # Imported late, because those two modules build their classes with this one.
    from python_host.bindings.classes import engine_class
    from python_host.bindings.values import value_class

    return engine_class(name) if name in engine_api().class_names else value_class(name)


def _parameter(argument: Record) -> tuple[str, int, type | None, bool]:
    api = engine_api()
    required_class = _python_class(argument["type"]) if argument["type"] in api.class_names else None
    # py4godot takes None for an object only where that is the default.
    return python_name(argument["name"]), api.type_code(argument["type"]), required_class, "default_value" in argument


def _default(arguments: list[Record], index: int) -> object:
    """Needed only for a gap before a keyword argument: the engine fills in trailing defaults itself."""
    parse = bind(Kind.UTILITY, "", engine_api().utilities["str_to_var"])
    return parse(arguments[index]["default_value"])


def _describe(kind: Kind, owner: str, record: Record, write_back: _godot.Method | None) -> tuple[object, ...]:
    api = engine_api()
    arguments = record.get("arguments", [])
    has_self = kind is not Kind.UTILITY and not record.get("is_static")
    return (
        kind,
        f"{owner}.{record['name']}".removeprefix("."),
        owner,
        record["name"],
        _python_class(owner) if has_self else None,
        api.type_code(owner or None),
        api.type_code(return_type(record)),
        record.get("hash", record.get("index", 0)),
        tuple(_parameter(argument) for argument in arguments),
        sum("default_value" not in argument for argument in arguments),
        record.get("is_vararg", False),
        record["name"] in _BLOCKING.get(owner, ()),
        partial(_default, arguments),
        write_back,
    )
