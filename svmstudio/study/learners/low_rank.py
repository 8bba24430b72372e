"""A smooth kernel on one or two features has a Gram matrix of low rank, to rounding, however many the rows."""

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.expansion import pairwise
from svmstudio.engine.rows import choose_centre
from svmstudio.engine.solver import Data
from svmstudio.study.learners.learnt import Examples

LEFT_OUT = 1e-14  # The most that any entry is short by, as a share of the largest.
_FEWEST_ROWS, _MOST_RANK = 300, 400


def gram_factor(examples: Examples) -> Floats | None:
    """Return F with FᵀF = K, by Cholesky with pivots, or None if that would be no quicker than K itself."""
    count, width = examples.X.shape
    if count < _FEWEST_ROWS or width > 2 or not examples.settings.kernel.surely_positive:
        return None
    centre = choose_centre(examples.settings.kernel, examples.X, balanced=False)
    data, everyone = Data.of(examples.settings, examples.X, centre), np.arange(count)
    factor, left = np.empty((min(count // 8, _MOST_RANK), count)), data.diagonal.copy()
    for rank in range(len(factor)):
        pivot = int(left.argmax())
        if left[pivot] <= LEFT_OUT * data.diagonal.max():
            return factor[:rank]
        column = pairwise(data.code, data.rows, everyone[pivot : pivot + 1], data.rows, everyone)[:, 0]
        factor[rank] = (column - factor[:rank, pivot] @ factor[:rank]) / np.sqrt(left[pivot])
        left -= factor[rank] ** 2
    return None
