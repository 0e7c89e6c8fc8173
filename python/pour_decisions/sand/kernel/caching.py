"""Keeps compiled kernels on disk, in place of numba's own cache.

numba's watches only the entry's file, though callees and constants are frozen into it. It fails at every start once a
power cut has emptied one of its files, runs damaged machine code unchecked, and raises on a full disk. Here a file is
named after all that shaped its code and begins with its own checksum, and any trouble with it costs one compilation.
"""

import hashlib
import os
import pickle
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core import caching, compiler, serialize

from pour_decisions.core.paths import cache_root

FILES_KEPT = 12
"""For each kernel: room for several builds, CPUs and argument types."""

_SHAPE_EVERY_KERNEL = ("addresses.py", "caching.py", "compiling.py")
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_numba: Any = numba


def sources_of(folder: Path) -> list[Path]:
    """The files that the kernels in a folder may take code or constants from."""
    return [*sorted(folder.glob("*.py")), *map(Path(__file__).with_name, _SHAPE_EVERY_KERNEL)]


@cache
def _build_of(folder: Path) -> tuple[object, ...]:
    sources = hashlib.sha256(b"".join(path.read_bytes() for path in sources_of(folder))).hexdigest()
    tools = (sys.implementation.cache_tag, _numba.__version__, llvmlite.__version__, np.__version__)
    return sources, tools, _numba.config.BOUNDSCHECK, int(_numba.config.OPT)


class KernelCache(caching.NullCache):
    """What a numba dispatcher asks before it compiles, and tells afterwards."""

    def __init__(self, name: str, source: Path) -> None:
        self._name = f"{source.stem}.{name}"
        self._build = _build_of(source.parent)
        self._folder = Path(_numba.config.CACHE_DIR or cache_root() / "jit")

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        path = self._path(sig, target_context.codegen())
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        checksum, payload = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if checksum != _checksum(path, payload):
            return None
        result: Any = compiler.CompileResult
        return result._rebuild(target_context, *pickle.loads(payload))

    def save_overload(self, sig: Any, cres: Any) -> None:
        if cres.library.has_dynamic_globals:
            raise TypeError(f"{self._name} holds an address of this process, such as that of a large global array")
        path, payload = self._path(sig, cres.codegen), serialize.dumps(cres._reduce())  # type: ignore[no-untyped-call]
        partial = path.with_suffix(f".{os.getpid()}.partial")
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                partial.write_bytes(_checksum(path, payload) + payload)
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)
            self._drop_oldest()

    def _path(self, signature: Any, codegen: Any) -> Path:
        # The magic tuple is the platform, the CPU and its features.
        key = repr((self._build, [str(kind) for kind in signature], codegen.magic_tuple()))
        return self._folder / f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:24]}.nbc"

    def _drop_oldest(self) -> None:
        newest_first = sorted(self._folder.glob(f"{self._name}-*"), key=lambda path: -path.stat().st_mtime_ns)
        for path in newest_first[FILES_KEPT:]:
            path.unlink()


def _checksum(path: Path, payload: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + payload).digest()
