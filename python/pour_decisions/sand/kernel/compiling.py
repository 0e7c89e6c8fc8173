"""How every mode's kernels are compiled. The tuned stepper and the reference get the same flags."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event, types
from numba.cpython.unsafe import numbers

from pour_decisions.sand.kernel.caching import KernelCache

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

# Kernels allocate nothing, so they go without reference counting; nothing in them divides by zero.
_FLAGS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
BOUNDS_CHECKED = bool(getattr(numba.config, "BOUNDSCHECK", False))

_FUNCTIONS: list[Callable[..., Any]] = []  # each one that is compiled on its own, for the progress bar

# Table entries are narrow. Widening them before a call keeps each routine to one compiled version.
wide: Callable[[Any], int] = cast(Any, np.int64)
trailing_zeros: Callable[[int], int] = cast(Any, numbers.trailing_zeros)
leading_zeros: Callable[[int], int] = cast(Any, numbers.leading_zeros)


def entry(function: FunctionT) -> FunctionT:
    """A kernel that Python calls: cached on disk, and run without the GIL."""
    _FUNCTIONS.append(function)
    dispatcher: Any = numba.njit(nogil=True, **_FLAGS)(function)
    dispatcher._cache = KernelCache(function.__name__, Path(inspect.getfile(function)))
    return cast(FunctionT, dispatcher)


def routine(function: FunctionT) -> FunctionT:
    """A function that only kernels call."""
    return _callee(function, forceinline=False)  # left unsaid, it would be inherited from the first caller


def inlined(function: FunctionT) -> FunctionT:
    """A routine on the per-cell path."""
    return _callee(function, forceinline=True)


def _callee(function: FunctionT, forceinline: bool) -> FunctionT:
    _FUNCTIONS.append(function)
    return cast(FunctionT, cast(Any, numba.njit)(no_cpython_wrapper=True, forceinline=forceinline, **_FLAGS)(function))


def pasted(function: FunctionT) -> FunctionT:
    """A routine that numba pastes into its caller, so that what it puts on the stack lasts."""
    return cast(FunctionT, numba.njit(inline="always", **_FLAGS)(function))


def widened(callee: FunctionT) -> FunctionT:
    """Compiles a routine once, for 64-bit integers, and not again for each width or constant that callers pass."""
    dispatcher: Any = callee
    resolve = dispatcher.get_call_template

    def resolve_widened(arguments: Any, keywords: Any) -> Any:
        whole = (types.Integer, types.IntEnumMember)
        plain = cast(Any, types).unliteral
        return resolve([types.int64 if isinstance(kind, whole) else plain(kind) for kind in arguments], keywords)

    dispatcher.get_call_template = resolve_widened
    return callee


class _CompileWatcher(event.Listener):
    def __init__(self, package: str, progress: Callable[[float], None]) -> None:
        self._progress = progress
        self._waiting = {function for function in _FUNCTIONS if function.__module__.startswith(package)}
        self._total = len(self._waiting)

    def on_start(self, _event: Any) -> None:
        pass

    def on_end(self, compilation: Any) -> None:
        function = compilation.data["dispatcher"].py_func
        if function in self._waiting:
            self._waiting.remove(function)
            self._progress(1 - len(self._waiting) / self._total)


@contextmanager
def reporting(package: str, progress: Callable[[float], None] | None) -> Iterator[None]:
    """Tells `progress` the share of a package's functions that numba has finished. It never falls, and ends at 1."""
    report = progress or (lambda _share: None)
    with event.install_listener("numba:compile", _CompileWatcher(package, report)):
        yield
    report(1.0)
