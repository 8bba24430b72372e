"""How large each column's training values were, which tells 85 from 85,000 and 0.9 from 90.

A table of sizes has a row for each feature and a last one for the target: the size of the middle value, and the
root mean square if that is more. Two zeros mean that nothing is known.
"""

from typing import TYPE_CHECKING

import numpy as np

from svmstudio.engine.arrays import Floats, is_sparse
from svmstudio.study.dataset import Dataset, numbers_of

if TYPE_CHECKING:
    from svmstudio.study.learning.predictor import Predictor


# Exported scripts hold this function's source, and may run on an older Python.
def likelier(small: float, large: float, low: float, high: float) -> "float | None":  # noqa: UP037
    """Return the reading of a size that is ten times nearer than the other to the usual ones, from low to high."""
    if not (small and high):
        return None
    one, other = (max(size / high, low / size, 1.0) for size in (small, large))
    return small if other >= 10 * one else large if one >= 10 * other else None


def sizes_in(data: Dataset) -> Floats:
    sizes = np.zeros((len(data.features) + 1, 2))
    if not is_sparse(data.X):
        sizes[:-1] = _measured(numbers_of(data.X[:: len(data) // 1000 + 1], data.features))
    if data.task == "regress":
        sizes[-1:] = _measured(data.y[:, None])
    return sizes


def sizes_known_to(predictor: Predictor) -> Floats:
    sizes, steps = np.zeros((predictor.width + 1, 2)), predictor.preparation
    if steps is None:  # Then the support vectors are raw rows.
        if predictor.support_vectors and not is_sparse(vectors := predictor.model.vectors):  # type: ignore[union-attr]
            sizes[:-1] = _measured(vectors[:: len(vectors) // 1000 + 1])
        return sizes
    middle = np.abs(steps.offset if steps.fill is None else steps.fill[steps.sources])
    spread = np.hypot(steps.offset, np.where(steps.scale == 1, 0.0, steps.scale))
    if steps.knees is not None:
        spread = np.where(steps.knees > 0, 4 * steps.knees, spread)
    sizes[steps.sources] = np.column_stack([middle, np.maximum(middle, spread)])
    if target := steps.target_scaling:
        sizes[-1] = abs(target.offset[0]), np.hypot(target.offset[0], target.scale[0])
    return sizes


def _measured(X: Floats) -> Floats:
    held = np.ma.masked_invalid(X)
    middle = np.abs(np.ma.median(held, axis=0).filled(0))
    spread = np.hypot.reduce(held.filled(0), axis=0, initial=0) / np.sqrt(np.maximum(held.count(axis=0), 1))
    return np.column_stack([middle, np.maximum(middle, spread)])
