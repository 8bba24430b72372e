"""Keeps Python's full garbage collections short during start-up and while a window is open.

One visits every object of numba, Qt and scikit-learn, which stops all threads for a sixth of a second. So what is
alive after a large import is set aside. It is given back when the last window closes, so a host program loses nothing.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_LARGE_IMPORT = 30  # modules
_modules = 0


def _before_collection(phase: str, info: dict[str, int]) -> None:
    """Being Python, this also hands the GIL round while an extension loads: one of onnx's would keep it for 0.4 s."""
    global _modules
    if phase == "start" and info["generation"] == 2 and len(sys.modules) > _modules + _LARGE_IMPORT:
        _modules = len(sys.modules)
        gc.freeze()


def shorten() -> None:
    global _modules
    # A host that has set objects aside itself must not find them given back.
    if _before_collection not in gc.callbacks and not gc.get_freeze_count():
        _modules = 0
        gc.callbacks.append(_before_collection)


@contextmanager
def paused() -> Iterator[None]:
    """Collect nothing during a large import, which makes many objects and no garbage."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # This counts all that is new as old, without a look at it.
            gc.freeze()
            gc.unfreeze()
        if was_enabled:
            gc.enable()


def restore() -> None:
    if _before_collection in gc.callbacks:
        gc.callbacks.remove(_before_collection)
        gc.unfreeze()
