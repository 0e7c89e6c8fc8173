from typing import Any

from py4godot.classes.core import Array, Dictionary

from python_host.scripting.properties import PropertyInfo


def to_engine(value: object) -> Any:
    """Turn nested dicts, lists and property descriptions into the engine's containers."""
    if isinstance(value, PropertyInfo):
        return to_engine(value._asdict())
    if isinstance(value, list | tuple):
        return Array.from_list([to_engine(item) for item in value])
    if isinstance(value, dict):
        dictionary = Dictionary.new0()
        for key, item in value.items():
            dictionary[key] = to_engine(item)
        return dictionary
    return value
