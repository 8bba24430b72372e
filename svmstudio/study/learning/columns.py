"""Statistics of a matrix's columns, dense or sparse, and the scalings that follow from them."""

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix, is_sparse
from svmstudio.engine.kernels import column_variances

# Less than this cannot be squared, and so is no spread at all.
_FLAT = 1e-150
_FEWEST_PIXELS = 64


def extremes(X: Matrix) -> tuple[Floats, Floats]:
    low, high = X.min(axis=0), X.max(axis=0)
    return (low.toarray().ravel(), high.toarray().ravel()) if is_sparse(X) else (low, high)


def standard(X: Matrix) -> tuple[Floats, Floats]:
    """Return each column's mean and standard deviation. A constant's are exactly itself and 1."""
    mean = np.asarray(X.mean(axis=0)).ravel() if is_sparse(X) else X[0] + (X - X[0]).mean(axis=0)
    deviation = np.sqrt(column_variances(X))
    return mean, np.where(deviation > _FLAT, deviation, 1.0)


def middle_and_reach(low: Floats, high: Floats) -> tuple[Floats, Floats]:
    """Return the offsets and scales that take each range to [−1, 1]."""
    reach = (high - low) / 2
    return low + reach, np.where(reach > _FLAT, reach, 1.0)


def are_pixels(low: Floats, high: Floats) -> bool:
    """Whether many columns share one range from 0 up. Standardising those would blow up the nearly empty ones."""
    top = high.max()
    return bool(len(high) >= _FEWEST_PIXELS and low.min() >= 0 and 0 < top <= 255 and np.mean(high >= top / 2) >= 0.5)


def has_unit_rows(X: Matrix) -> bool:
    """Whether X is sparse with rows of length 1, as TF-IDF leaves them."""
    if not is_sparse(X):
        return False
    squares = np.asarray(X.multiply(X).sum(axis=1)).ravel()
    return bool(np.all((np.abs(squares - 1) < 1e-3) | (squares == 0)))


def knees(X: Matrix) -> Floats:
    """Return where each column's logarithm bends: a quarter of the geometric mean of its non-zero sizes."""
    if is_sparse(X):
        held = X.data != 0
        sums = np.bincount(X.indices[held], np.log(np.abs(X.data[held])), X.shape[1])
        counts = np.bincount(X.indices[held], minlength=X.shape[1])
    else:
        sums, counts = np.log(np.abs(np.where(X == 0, 1.0, X))).sum(axis=0), np.count_nonzero(X, axis=0)
    return np.maximum(np.exp(sums / np.maximum(counts, 1)) / 4, _FLAT)


def logarithm(X: Matrix, knee: Floats) -> Matrix:
    """Return sign(x) log(1 + |x| / knee), which keeps zeros and signs. A knee of 0 leaves its column alone."""

    def bend(x: Floats, at: Floats) -> Floats:
        return np.where(at > 0, np.copysign(np.log1p(np.abs(x) / np.where(at > 0, at, 1.0)), x), x)

    return _with_values(X, bend(X.data, knee[X.indices])) if is_sparse(X) else bend(X, knee)


def rescaled(X: Matrix, offset: Floats, scale: Floats) -> Matrix:
    """Return (X − offset) / scale. Sparse rows stay so, unless they come to a model of dense, centred ones."""
    if is_sparse(X) and not offset.any():
        return _with_values(X, X.data / scale[X.indices])
    shifted = (X.toarray() if is_sparse(X) else X) - offset
    shifted /= scale
    return shifted


def _with_values(X: Matrix, values: Floats) -> Matrix:
    return type(X)((values, X.indices, X.indptr), shape=X.shape)
