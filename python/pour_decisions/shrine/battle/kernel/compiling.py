"""The sand's way of compiling, with every integer argument widened."""

# numba's extension interface has no usable annotations.
# mypy: disable-error-code="no-untyped-call, call-arg, assignment"

from collections.abc import Callable
from typing import Any

from numba.core import cgutils, types
from numba.extending import intrinsic

from pour_decisions.sand.kernel import compiling
from pour_decisions.sand.kernel.compiling import FunctionT


def routine(function: FunctionT) -> FunctionT:
    return compiling.widened(compiling.routine(function))


def inlined(function: FunctionT) -> FunctionT:
    """A routine on the path of every enemy on every tick."""
    return compiling.widened(compiling.inlined(function))


def _copy_row(_typing: Any, target: Any, source: Any) -> Any:
    def store(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        cgutils.raw_memmove(builder, *arguments, context.get_constant(types.intp, 1), target.size)
        return context.get_dummy_value()

    return types.none(target, source), store


# Overwrites one record with another of its type.
copy_row: Callable[[Any, Any], None] = intrinsic(_copy_row)
