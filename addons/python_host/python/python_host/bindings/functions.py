"""The engine's global utility functions."""

from collections.abc import Callable
from functools import cache
from typing import Any

import _godot

from python_host.api import engine_api
from python_host.bindings.methods import Kind, bind


def _is_instance_valid(instance: object) -> bool:
    # The one function that may be given a freed object.
    is_id_valid = utility_function("is_instance_id_valid")
    return isinstance(instance, _godot.Wrapper) and bool(is_id_valid(_godot.object_id(instance)))


@cache
def utility_function(name: str) -> Callable[..., Any]:
    if name == "is_instance_valid":
        return _is_instance_valid
    return bind(Kind.UTILITY, "", engine_api().utilities[name])
