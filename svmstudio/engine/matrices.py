"""Whole matrices of kernel values, for the views that show them."""

import sys
from contextlib import AbstractContextManager
from functools import lru_cache

import numpy as np
from threadpoolctl import ThreadpoolController

from svmstudio.engine.arrays import Floats, Matrix
from svmstudio.engine.expansion import pairwise
from svmstudio.engine.kernels import Kernel
from svmstudio.engine.program import assemble
from svmstudio.engine.rows import choose_centre, out_of_range, pack
from svmstudio.overlapping import overlapping


@lru_cache(maxsize=1)
def _controller(modules: int) -> ThreadpoolController:
    """It knows only the libraries that are loaded, and an import may bring another: SciPy has a BLAS of its own."""
    return ThreadpoolController()


@overlapping
def one_core() -> AbstractContextManager[object]:
    """Keep LAPACK on this thread. On a small matrix its threads gain nothing, then spin on the solver's cores."""
    return _controller(len(sys.modules)).limit(limits=1, user_api="blas")


def kernel_matrix(kernel: Kernel, S: Matrix, T: Matrix | None = None) -> Floats:
    """Return k(s, t) with a row for each of S and a column for each of T, by default S again."""
    T = S if T is None else T
    centre = choose_centre(kernel, T, balanced=False)
    rows, others = pack(kernel, T, centre), pack(kernel, S, centre)
    values = pairwise(assemble(kernel, T.shape[1]), rows, np.arange(T.shape[0]), others, np.arange(S.shape[0]))
    if not np.isfinite(values).all():
        raise out_of_range()
    return values
