"""Gives freed memory back to the system.

glibc keeps what is freed in the middle of a heap, and each thread has a heap. After an hour of fits of all sizes
the holes are as large as what is in use.
"""

import ctypes
import sys
import time

_EVERY = 2.0  # seconds
_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
_last = time.monotonic()


def give_back() -> None:
    """Call this at rest, since memory is slow to touch again. It takes some milliseconds, without the GIL."""
    global _last
    if _trim and time.monotonic() > _last + _EVERY:
        _trim(ctypes.c_size_t(0))
        _last = time.monotonic()
