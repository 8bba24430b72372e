"""Whole matrices of kernel values, for the views that show them."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np
from threadpoolctl import ThreadpoolController

from svmstudio.engine.arrays import Floats, Matrix
from svmstudio.engine.expansion import pairwise
from svmstudio.engine.kernels import Kernel
from svmstudio.engine.program import assemble
from svmstudio.engine.rows import choose_centre, out_of_range, pack

_controller = cache(ThreadpoolController)
_lock = threading.Lock()


@contextmanager
def one_core() -> Iterator[None]:
    """Keep LAPACK on this thread. On a small matrix its threads gain nothing, then spin on the solver's cores."""
    with _lock, _controller().limit(limits=1, user_api="blas"):
        yield


def kernel_matrix(kernel: Kernel, S: Matrix, T: Matrix | None = None) -> Floats:
    """Return k(s, t) with a row for each of S and a column for each of T, by default S again."""
    T = S if T is None else T
    centre = choose_centre(kernel, T, balanced=False)
    rows, others = pack(kernel, T, centre), pack(kernel, S, centre)
    values = pairwise(assemble(kernel, T.shape[1]), rows, np.arange(T.shape[0]), others, np.arange(S.shape[0]))
    if not np.isfinite(values).all():
        raise out_of_range()
    return values
