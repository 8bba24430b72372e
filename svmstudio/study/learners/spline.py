"""The cubic smoothing spline, which minimises Σ wᵢ (f(xᵢ) − yᵢ)² + λ ∫ f″²."""

import numpy as np
from scipy.linalg import solve_banded

from svmstudio.engine.arrays import Floats, is_sparse
from svmstudio.errors import InputError
from svmstudio.study.learners.learnt import Examples, Learnt, Steps
from svmstudio.study.learners.machines import Spline

_BELOW, _ABOVE = 3, 3  # The diagonals of the system that are not empty.


def smooth(examples: Examples) -> Steps:
    X = examples.X
    if X.shape[1] != 1:
        raise InputError(
            "A spline takes one feature, and the data has {count:,}. Kernel ridge regression takes any number.",
            count=X.shape[1],
        )
    knots, knot_of = np.unique(X.toarray() if is_sparse(X) else X, return_inverse=True)
    weights = np.bincount(knot_of.ravel(), examples.weights)
    means = np.bincount(knot_of.ravel(), examples.weights * examples.y) / weights
    pieces = np.array([[means[0], 0.0, 0.0, 0.0]])
    if len(knots) > 1:
        unit = (knots[-1] - knots[0]) / len(knots) ** 0.5
        with np.errstate(all="ignore"):
            derivatives = _derivatives(np.diff(knots) / unit, means, examples.settings.penalty / unit**3 / weights)
            pieces = derivatives / unit ** np.arange(4) / (1, 1, 2, 6)
    if not np.isfinite(pieces).all():
        raise InputError("Floating-point precision ran out. Scale the data, or raise λ.")
    pieces[-1, 2:] = 0.0
    yield Learnt(examples, Spline("regress", 0, 1, knots, pieces))


def _derivatives(gaps: Floats, y: Floats, stiffness: Floats) -> Floats:
    """Return f, f′, f″ and f‴ just after each knot.

    The first three are continuous; f‴ jumps by the residual over the stiffness; f″ and f‴ are 0 beyond the ends.
    Reinsch's smaller system divides by the gaps, and loses all its digits when two points nearly meet.
    """
    count = len(y)
    bands, right = np.zeros((_BELOW + _ABOVE + 1, 4 * count)), np.zeros(4 * count)
    at = 4 * np.arange(count)

    def put(rows: np.ndarray, columns: np.ndarray, values: Floats | float) -> None:
        bands[_ABOVE + rows - columns, columns] = values

    loose = 1 / (1 + stiffness)
    put(at + 1, at, loose)
    put(at + 1, at + 3, stiffness * loose)
    put(at[1:] + 1, at[:-1] + 3, -(stiffness * loose)[1:])
    right[at + 1] = y * loose
    for order in range(3):  # Taylor's formula carries each to the next knot.
        rows = at[:-1] + 2 + order
        put(rows, at[1:] + order, -1.0)
        for power in range(4 - order):
            put(rows, at[:-1] + order + power, gaps**power / (1, 1, 2, 6)[power])
    put(np.array([0, 4 * count - 2, 4 * count - 1]), np.array([2, 4 * count - 2, 4 * count - 1]), 1.0)
    try:
        return solve_banded((_BELOW, _ABOVE), bands, right, check_finite=False).reshape(count, 4)
    except np.linalg.LinAlgError:
        return np.full((count, 4), np.nan)
