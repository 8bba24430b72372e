"""Keeps the window quick while another thread runs Python.

A busy thread keeps the GIL for 5 ms at a time, and a painting asks for it hundreds of times. Shorter turns slow a drag
a little, so they last only as long as other work.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from svmstudio.overlapping import overlapping

_TURN = 2e-4  # seconds


@overlapping
@contextmanager
def short_turns() -> Iterator[None]:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(min(_TURN, usual))
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
