"""Questions about up to 64 things at once. LLVM answers them with whatever vector instructions the CPU has."""

# numba's extension interface has no usable annotations.
# mypy: disable-error-code="no-untyped-call, import-untyped, assignment"

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from pour_decisions.sand.kernel.compiling import BOUNDS_CHECKED, routine, wide

_WORD = ir.IntType(64)
_WORDS = ir.VectorType(_WORD, 64)


@routine
def made_of(materials: int, cells: Any, first: int, count: int) -> int:
    """One bit for each of up to 64 cells: whether it is one of these materials."""
    found = 0
    for offset in range(count):
        found |= (materials >> cells[first + offset] & 1) << offset
    return found


def _overlaps(_typing: Any, one: Any, other: Any, first: Any) -> Any:
    def compare(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        starts = (builder.gep(words, arguments[2:]) for words in arguments[:2])
        shared = builder.and_(*(builder.load(builder.bitcast(at, _WORDS.as_pointer()), align=8) for at in starts))
        return builder.bitcast(builder.icmp_unsigned("!=", shared, _WORDS(None)), _WORD)

    return types.int64(one, other, types.int64), compare


def _checked_overlaps(one: Any, other: Any, first: int) -> int:
    found = 0
    for offset in range(64):
        found |= wide(one[first + offset] & other[first + offset] != 0) << offset
    return found


# One bit for each of the 64 words from `first` on: whether two bitmaps have a bit in common there.
overlaps: Callable[[Any, Any, int], int] = routine(_checked_overlaps) if BOUNDS_CHECKED else intrinsic(_overlaps)
