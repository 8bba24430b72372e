"""The other cores: a pool of threads, and the atomic operations by which compiled code shares a task.

numba's own `parallel=True` can abort the process when two threads enter it, so it is not used.
"""

import ctypes
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import numba
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils

from svmstudio.engine.lanes import primitive

# NUMBA_NUM_THREADS sets this, and joblib sets that in its workers.
CORES = min(numba.config.NUMBA_NUM_THREADS, 8)
# Waking a thread takes tens of microseconds; less work than this, in nanoseconds, is done alone.
WORTH_SHARING = 150_000


def _new_pool() -> None:
    global _pool
    _pool = ThreadPoolExecutor(max(1, CORES - 1), "svmstudio")


_pool: ThreadPoolExecutor
_new_pool()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_new_pool)


def enlist(function: Callable[[], None], count: int = CORES - 1) -> list[Future[None]]:
    """Offer `function` to so many of the other cores, without waiting."""
    try:
        return [_pool.submit(function) for _ in range(count)]
    except RuntimeError:  # The pool closes with the main thread, which a fit in another thread may outlive.
        return []


def share(task: Callable[[int], None], count: int, together: bool = True) -> None:
    """Run task(0) … task(count − 1). The caller works too, so a busy pool delays nothing.

    After an exception, Ctrl-C included, no further task starts.
    """
    if count == 1:
        task(0)
        return
    remaining = iter(range(count))
    failed = threading.Event()

    def work() -> None:
        try:
            for index in remaining:
                if failed.is_set():
                    return
                task(index)
        except BaseException:
            failed.set()
            raise

    helpers = enlist(work, min(CORES, count) - 1 if together else 0)
    work()
    for helper in helpers:
        if not helper.cancel():
            helper.result()


if sys.platform == "win32":
    _YIELD = ctypes.windll.kernel32.SwitchToThread
else:
    _YIELD = ctypes.CDLL(None).sched_yield
binding.add_symbol("svmstudio_yield", ctypes.cast(_YIELD, ctypes.c_void_p).value)


@primitive(types.none)
def give_way(builder: Any) -> None:
    """Let another thread have this core: the one that is being waited for may need it."""
    kind = ir.FunctionType(ir.IntType(32), [])
    builder.call(cgutils.get_or_insert_function(builder.module, kind, "svmstudio_yield"), [])


@primitive(types.int64, types.Array, types.int64)
def atomic_read(builder: Any, array: Any, at: Any) -> Any:
    return builder.load_atomic(builder.gep(array, [at]), "acquire", 8, typ=ir.IntType(64))


@primitive(types.int64, types.Array, types.int64, types.int64)
def atomic_add(builder: Any, array: Any, at: Any, value: Any) -> Any:
    return builder.atomic_rmw("add", builder.gep(array, [at]), value, "acq_rel")


@primitive(types.boolean, types.Array, types.int64, types.int64)
def atomic_claim(builder: Any, array: Any, at: Any, value: Any) -> Any:
    """Raise the counter from `value` to the next number, unless another thread has already done so."""
    following = builder.add(value, value.type(1))
    return builder.extract_value(builder.cmpxchg(builder.gep(array, [at]), value, following, "acq_rel", "acquire"), 1)
