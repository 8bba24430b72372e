"""Keeps the window quick while another thread runs Python.

A busy thread keeps the GIL for 5 ms at a time, and a painting asks for it hundreds of times. Shorter turns slow a drag
a little, so they last only as long as other work.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from svmstudio.overlapping import overlapping

_TURN, _LONGEST_PAUSE = 2e-4, 0.1  # seconds
_window_is_free = threading.Event()
_window_is_free.set()


@overlapping
@contextmanager
def short_turns() -> Iterator[None]:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(min(_TURN, usual))
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


@overlapping
@contextmanager
def window_first() -> Iterator[None]:
    """Have the threads that call `give_way` pause, during long work of the window's own."""
    _window_is_free.clear()
    try:
        yield
    finally:
        _window_is_free.set()


def give_way() -> None:
    _window_is_free.wait(_LONGEST_PAUSE)
