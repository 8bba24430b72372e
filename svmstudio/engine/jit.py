"""How functions are compiled: without the GIL, and cached on disk where that is possible."""

import contextlib
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys

compiled_functions: list[Any] = []
_SOURCES = hashlib.sha256(
    b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
).hexdigest()


class _Cache(FunctionCache):
    """A cache that costs a compilation, never an error or stale code, when something is wrong."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        # numba watches only the function's own file, though its callees are compiled into it.
        self._cache_file._source_stamp = (self._cache_file._source_stamp, _SOURCES)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            # numba would first import all that its compiler can call on, SciPy too. Cached code needs only this.
            rtsys.initialize(target_context)
            return self._load_overload(sig, target_context)
        except Exception:  # A damaged file can fail to load in any way.
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with contextlib.suppress(Exception):
            super().save_overload(sig, data)


def _compile(function: Any, **options: Any) -> Any:
    return numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)


def jit[F: Callable[..., Any]](function: F) -> F:
    """Compile a function that Python calls.

    It must not return an array inside a tuple: numba crashes if Ctrl-C comes while it builds one.
    """
    compiled = _compile(function)
    with contextlib.suppress(RuntimeError):  # No folder is writable.
        compiled._cache = _Cache(function)
    compiled_functions.append(compiled)
    return compiled


def is_cached(function: Any) -> bool | None:
    """Say whether a `jit` function is ready on disk, or None if it can never be."""
    if not isinstance(function._cache, _Cache):
        return None
    try:
        return bool(function._cache._cache_file._load_index())
    except Exception:
        return False


def is_compiled(function: Any) -> bool:
    return bool(function.signatures)


def inner[F: Callable[..., Any]](function: F) -> F:
    """Compile a function that only compiled code calls, and that allocates nothing.

    It counts no references: those are atomic writes, over which two cores would fight.
    """
    return _compile(function, _nrt=False, no_cpython_wrapper=True)


def inline[F: Callable[..., Any]](function: F) -> F:
    """Like `inner`, for a few lines that belong in their caller's loop."""
    return _compile(function, _nrt=False, no_cpython_wrapper=True, forceinline=True)
