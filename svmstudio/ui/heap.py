"""Keeps glibc from hoarding freed memory.

It keeps what is freed in the middle of a heap, and each thread has a heap. After an hour of fits of all sizes the
holes are larger than what is in use.
"""

import ctypes
import sys
import time

_EVERY = 2.0  # seconds
_MOST_HEAPS = -8  # M_ARENA_MAX
_libc = ctypes.CDLL(None) if sys.platform == "linux" else None
_glibc = _libc if hasattr(_libc, "malloc_trim") else None
_last = time.monotonic()


def use_one() -> None:
    """Let all new threads share one heap. This cannot be undone, so it is not for a process that is someone else's."""
    if _glibc:
        _glibc.mallopt(_MOST_HEAPS, 1)


def give_back() -> None:
    """Call this at rest, since memory is slow to touch again. It takes some milliseconds, without the GIL."""
    global _last
    if _glibc and time.monotonic() > _last + _EVERY:
        _glibc.malloc_trim(ctypes.c_size_t(0))
        _last = time.monotonic()
