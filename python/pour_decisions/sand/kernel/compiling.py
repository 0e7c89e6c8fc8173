"""How kernels are compiled and cached. The tuned stepper and the reference get the same flags."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe import numbers

from pour_decisions.core.paths import jit_cache_folder

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

# Kernels allocate nothing, so they go without reference counting; nothing in them divides by zero.
_FLAGS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
BOUNDS_CHECKED = bool(getattr(numba.config, "BOUNDSCHECK", False))
_SOURCES = zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))

FUNCTIONS: list[Callable[..., Any]] = []  # each one that is compiled on its own, for the progress bar

# Table entries are narrow. Widening them before a call keeps each routine to one compiled version.
wide: Callable[[Any], int] = cast(Any, np.int64)
trailing_zeros: Callable[[int], int] = cast(Any, numbers.trailing_zeros)
leading_zeros: Callable[[int], int] = cast(Any, numbers.leading_zeros)


def entry(function: FunctionT) -> FunctionT:
    """A kernel that Python calls: cached on disk, and run without the GIL."""
    # numba names its cache after the function and watches only that function's file, not its callees' files.
    function.__qualname__ += f"_{_SOURCES:08x}{'_checked' if BOUNDS_CHECKED else ''}"
    FUNCTIONS.append(function)
    # numba reads its setting while it decorates, so other code in this process keeps its own cache.
    settings: Any = numba.config
    chosen = settings.CACHE_DIR
    settings.CACHE_DIR = chosen or jit_cache_folder()
    try:
        return cast(FunctionT, numba.njit(cache=settings.CACHE_DIR is not None, nogil=True, **_FLAGS)(function))
    finally:
        settings.CACHE_DIR = chosen


def routine(function: FunctionT) -> FunctionT:
    """A function that only kernels call."""
    return _callee(function, forceinline=False)  # left unsaid, it would be inherited from the first caller


def inlined(function: FunctionT) -> FunctionT:
    """A routine on the per-cell path."""
    return _callee(function, forceinline=True)


def _callee(function: FunctionT, forceinline: bool) -> FunctionT:
    FUNCTIONS.append(function)
    return cast(FunctionT, cast(Any, numba.njit)(no_cpython_wrapper=True, forceinline=forceinline, **_FLAGS)(function))


def pasted(function: FunctionT) -> FunctionT:
    """A routine that numba pastes into its caller, so that what it puts on the stack lasts."""
    return cast(FunctionT, numba.njit(inline="always", **_FLAGS)(function))
