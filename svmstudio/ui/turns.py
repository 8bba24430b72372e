"""Keeps the window quick while another thread runs Python.

A busy thread keeps the GIL for 5 ms at a time, and a painting asks for it dozens of times. Shorter turns slow a drag
a little, so they last only as long as the work.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_TURN = 5e-4  # seconds
_lock = threading.Lock()
_workers, _usual = 0, sys.getswitchinterval()


@contextmanager
def short_turns() -> Iterator[None]:
    global _workers, _usual
    with _lock:
        _usual = _usual if _workers else sys.getswitchinterval()
        _workers += 1
        sys.setswitchinterval(min(_TURN, _usual))
    try:
        yield
    finally:
        with _lock:
            _workers -= 1
            if not _workers:
                sys.setswitchinterval(_usual)
